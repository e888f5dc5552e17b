// Package respawn starts play over: from the level's start, from a checkpoint, or for a player who
// survives a fall, from safe ground nearby. None of that builds a body, so all are instant.
package respawn

import (
	"math"
	"slices"

	"kniferunner/internal/snapshot"

	"kniferunner/internal/core/hash"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world/internal/camera"
	"kniferunner/world/internal/combat"
	"kniferunner/world/internal/dash"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/endless"
	"kniferunner/world/internal/entity"
	"kniferunner/world/internal/player"
	"kniferunner/world/internal/sim"
	"kniferunner/world/internal/stream"
	"kniferunner/world/internal/terrain"
)

// Parts are what starting over has to do with.
type Parts struct {
	Sim      *sim.Sim
	Player   *player.Player
	Entities *entity.Set
	Camera   *camera.Camera
	Combat   *combat.System
	Dash     *dash.System
	Stream   *stream.System
	Endless  *endless.Level // It is nil in any other level.
	Seed     uint64
}

// A System knows where the player comes back, and how things stood when they got there.
type System struct {
	parts    Parts
	sim      *sim.Sim
	player   *player.Player
	entities *entity.Set

	state state
	saved []saved // It is indexed by an entity's ID.
}

// state is plain data.
type state struct {
	checkpoint, previous physics.Vec // These are places for the feet.
	returnedAt           int         // The player last went back at this clock.
}

// New returns the system, once every entity has been made.
func New(p Parts) *System {
	s := &System{parts: p, sim: p.Sim, player: p.Player, entities: p.Entities, saved: make([]saved, len(p.Entities.All())+1)}
	for _, e := range p.Entities.All() {
		if e.Machine != nil {
			s.saved[e.ID].planks = make([]def.Pose, len(e.Planks))
		}
	}
	return s
}

// StartOver obeys Restart, Retry and Respawn, or makes a rescue, and reports whether it did.
func (s *System) StartOver(pressed def.Input) bool {
	outcome := s.sim.Outcome()
	retry := pressed.Has(def.Retry) && outcome == def.Died || pressed.Has(def.Respawn) && outcome != def.Won
	switch {
	case pressed.Has(def.Restart), retry && s.sim.Endless:
		s.Restart(s.sim.Level.Start)
	case retry:
		s.retry()
	case s.player.Lifeline().Lost && outcome == def.Playing:
		health := s.player.Actor().Health
		s.rescue()
		s.player.Rescued(health)
	default:
		return false
	}
	s.parts.Dash.Forget()
	return true
}

// Restart puts everything back as the level has it, and the player at a point.
func (s *System) Restart(feet physics.Vec) {
	s.entities.DismissAll()
	if s.sim.Endless {
		s.parts.Endless.Restart()
	}
	for _, section := range s.entities.Sections {
		section.Reset(physics.Vec{})
	}
	s.entities.Board.ResetWaves()
	s.forgetProgress()
	s.state = state{checkpoint: s.sim.Level.Start, returnedAt: -def.LongAgo}
	s.sim.Restart(s.parts.Seed)
	s.parts.Combat.Restart(s.parts.Seed)
	s.resume(feet)
}

// retry goes on from the last checkpoint. What was destroyed or collected stays so, except for
// health and the enemies of an unfinished wave.
func (s *System) retry() {
	s.entities.DismissAll()
	s.resetPuzzles()
	for _, section := range s.entities.Sections {
		section.Weighed = false
	}
	for e := range s.entities.Laid {
		inUnfinishedWave := e.Group != nil && e.Group.Wave != nil && !e.Group.Cleared() && e.FullHealth() > 0
		comesBack := !isPuzzle(e) && !e.Reached && (e.Presence != entity.Gone || e.Kind.Respawns)
		if inUnfinishedWave || comesBack {
			e.Restore(entity.State{})
		}
	}
	s.entities.Board.ResetWaves()
	s.resume(s.state.checkpoint)
}

// resume clears the air and brings the player in, with all that is near them.
func (s *System) resume(feet physics.Vec) {
	s.parts.Combat.ClearTheAir()
	s.sim.SetOutcome(def.Playing)
	s.player.Spawn(feet)
	s.parts.Camera.Cut(camera.Subject{Position: s.player.Position(), Feet: s.player.Feet()})
	if s.sim.Endless {
		s.parts.Endless.Update(s.parts.Camera.View())
	}
	s.parts.Stream.Update()
	s.climbOut()
	s.player.Stand() // Only now is there all that can be stood on.
	s.sim.Report(def.Event{Kind: def.Restarted, At: s.player.Position()})
}

// rescue sets the player down on safe ground, and leaves all else as it is. One who is lost again
// before finding their feet goes back to the checkpoint, which resets what trapped them.
func (s *System) rescue() {
	const runUp, steadyTicks = 2.5, 5 // The first is the metres back from where they left the ground.
	lifeline, view := s.player.Lifeline(), s.parts.Camera.View()
	near := lifeline.Ground
	near.X -= math.Copysign(runUp, s.player.Position().X-near.X)
	if s.sim.Endless {
		near.X = view.Centre().X
	}
	feet, found := s.footingNear(near)
	switch {
	case s.sim.Endless && !found:
		feet = physics.Vec{X: near.X, Y: view.Max.Y}
	case !s.sim.Endless && (!found || lifeline.StoodTicks < steadyTicks):
		s.retry()
		return
	}
	s.player.Relocate(feet)
	s.climbOut()
	s.sim.Report(def.Event{Kind: def.Appeared, At: s.player.Position(), Class: def.Player})
}

// climbOut lifts a player who has been put inside a solid thing on to its top, if there is room.
// A crate or a platform may have come to be where the checkpoint is.
func (s *System) climbOut() {
	const give, mostThings = 0.2, 32 // A thing may overlap the hull by the first, in metres.
	placed := s.player.Legs().Feet()
	feet := placed
	for range mostThings {
		hull := physics.Rect{
			Min: feet.Add(physics.Vec{X: -s.player.Size().X / 2, Y: walk.StepHeight}),
			Max: feet.Add(physics.Vec{X: s.player.Size().X / 2, Y: s.player.Size().Y}),
		}
		i := slices.IndexFunc(s.entities.Active, func(e *entity.Entity) bool {
			return e.Is().Solid && !e.Is().Jointed && !e.OneWay && e.Body.Active() && e.Overlaps(hull.Grow(-give))
		})
		if i < 0 {
			break
		}
		feet.Y = s.entities.Active[i].Bounds().Max.Y
	}
	if feet == placed || !s.roomFor(feet) {
		return
	}
	if _, roofed := terrain.Between(s.sim.Space, s.player.Position(), feet, def.GroundLayer); !roofed {
		s.player.Lift(feet)
	}
}

// Hash adds the state to a sum.
func (s *System) Hash(h *hash.Sum) {
	h.Word(hash.Of(&s.state))
	for id := range s.saved {
		if was := &s.saved[id]; was.state.Presence != entity.Unseen || was.setsSignal {
			h.Ints(id)
			h.Word(hash.Of(was))
		}
	}
}

// Save adds the state to a snapshot.
func (s *System) Save(to *physics.Snapshot) {
	snapshot.Value(to, &s.state)
	snapshot.Slice(to, &s.saved)
	for id := range s.saved {
		if was := &s.saved[id]; len(was.planks) > 0 {
			snapshot.Slice(to, &was.planks)
		}
	}
}
