package frame

import (
	"cmp"
	"slices"

	"kniferunner/internal/core/param"
	"kniferunner/world"
)

// Live takes frames from a world in play. It does no work until it is asked for one.
type Live struct {
	world   *world.World
	obeyed  []string       // the signals that the level's things obey, in alphabetical order
	readers []BulletReader // There is one for each of the world's pools.
	frame   Frame
	taken   bool
}

// NewLive returns the source of a world's frames.
func NewLive(w *world.World) *Live { return &Live{world: w} }

// SetStage says where in the Gauntlet the world stands.
func (l *Live) SetStage(s *Stage) { l.frame.Stage = s }

// World returns the world that the frames show.
func (l *Live) World() *world.World { return l.world }

// Frame returns the world as it stands after its latest step. It is always the same
// pointer, and holds until the next step.
func (l *Live) Frame() *Frame {
	if !l.taken || l.frame.Tick != l.world.Tick() {
		l.Refresh()
	}
	return &l.frame
}

// Refresh takes the frame again. Call it when the world has changed with no step, as it
// does when weapons are retuned.
func (l *Live) Refresh() {
	if !l.taken {
		l.prepare()
		l.taken = true
	}
	w, f := l.world, &l.frame
	f.Tick = w.Tick()
	f.Outcome = w.Outcome()
	f.Score = w.Score()
	f.Counts = w.Bullets().Counts()
	f.View = w.View()
	f.ViewBefore = w.ViewBefore()
	f.Arena, f.Locked = w.Arena()
	f.Player = w.Player()
	f.Anchor, f.Anchored = w.Anchor()
	f.Charge = w.Charge()
	f.Reloading = w.Reloading()
	f.Events = w.Events()
	f.Endless = w.Endless()
	l.takeThings()
	l.takeWeapons()
}

// prepare makes room for a busy tick, so that play does not have to.
func (l *Live) prepare() {
	const spare = 256 // for the planks of bridges, and the copies of an endless level's pieces
	things, f := l.world.Level().Things, &l.frame
	for i := range things {
		for signal := range things[i].Obeys {
			l.obeyed = append(l.obeyed, signal)
		}
	}
	slices.Sort(l.obeyed)
	l.obeyed = slices.Compact(l.obeyed)
	f.Signals = make([]string, 0, len(l.obeyed))
	f.Actors = make([]world.Actor, 0, min(len(things), 4*spare)+spare)
	f.Ropes = make([]world.Strand, 0, spare/4)
	f.Pieces = make([]Piece, 0, spare/16)
}

func (l *Live) takeThings() {
	w, f := l.world, &l.frame
	f.Actors = f.Actors[:0]
	for a := range w.Actors {
		f.Actors = append(f.Actors, a)
	}
	f.Ropes = f.Ropes[:0]
	for rope := range w.Strands {
		f.Ropes = append(f.Ropes, rope)
	}
	f.Pieces = f.Pieces[:0]
	for stretch := range w.Stretches {
		f.Pieces = append(f.Pieces, Piece{stretch, w.Zone(stretch)})
	}
	f.Signals = f.Signals[:0]
	for _, signal := range l.obeyed {
		if w.Signal(signal) {
			f.Signals = append(f.Signals, signal)
		}
	}
}

func (l *Live) takeWeapons() {
	w, f := l.world, &l.frame
	pools := w.Pools()
	f.InHand = w.InHand().Name
	f.Arsenal = slices.Grow(f.Arsenal[:0], len(pools))
	for owned := range w.Arsenal {
		f.Arsenal = append(f.Arsenal, owned.Name)
	}
	f.Weapons = slices.Grow(f.Weapons[:0], len(pools))[:len(pools)]
	l.readers = slices.Grow(l.readers[:0], len(pools))[:len(pools)]
	for i, pool := range pools {
		def, _ := w.Weapon(pool.Name())
		f.Weapons[i] = Weapon{
			Name: def.Name, Sprite: def.Sprite, Size: def.Size, Stick: def.Stick,
			Fragile: def.Fragile, Pierces: def.Pierce > 0, Blasts: def.Blast > 0, Beams: def.Beam > 0,
			Burns: def.Burn > 0, Chills: def.Chill > 0, Chains: def.Chain > 0, Clings: def.Cling > 0, Pull: def.Pull,
			Bullets: l.readers[i].Read(pool),
		}
		if def.Pull != 0 {
			f.Weapons[i].Reach = cmp.Or(def.Reach, param.UsualReach)
		}
	}
}
