// Package scene shows frames of the game: the map, actors, bullets and effects, and the
// figures over them. It never sees a world, so play and a replay look and sound alike.
//
// Make a [Scene] for a level, give each new frame to [Scene.Observe], and to paint call
// [Scene.Draw] and then [Scene.DrawHUD].
package scene

import (
	"image"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Scene is the look of one level.
type Scene struct {
	// Calm turns off shake and hit-stop.
	Calm bool
	// Covered is how many pixels along the bottom lie under a panel. The world is
	// drawn as much higher as it takes for the player to show above them.
	Covered int
	// Steady keeps that lift as it was at the start, wherever the player climbs.
	Steady bool
	// Coaching says that somebody is at the controls, and may be told what to press.
	Coaching bool
	// Miniature leaves out what would be too small to read, and shows the player's bullets in full however many.
	Miniature bool
	// Ghost is a run to race, or none.
	Ghost Ghost
	// Guides, if set, draws over the level and under its effects and bullets.
	Guides func(*draw.Canvas, draw.Camera)
	// Furniture, if set, draws over the map and behind the actors.
	Furniture func(draw.Camera)

	canvas    *draw.Canvas
	keys      *controls.Controls
	frame     *frame.Frame
	level     *level.Level
	cast      *Cast
	scenery   *scenery
	forms     forms
	beams     beams
	arcs      arcs
	wells     wells
	census    census
	wake      wake
	anchor    highlight
	effects   *effects
	hud       hud
	signals   signals
	cables    cables
	wiring    wiring
	locks     []bool // see locksOf
	hasWood   bool
	stoppedAt int // The latest slight hit-stop was at this tick.
	horde     horde
	exit      exitWatch
	cards     []string // The player has taken these in the Gauntlet.

	camera   draw.Camera // of the frame being drawn
	actor    world.Actor // being drawn; a local one would be moved to the heap
	stride   float64     // metres that the player has run, which pace the legs
	floor    float64     // the row of pixels that the player has lately stood on
	lowStart bool        // the level begins near the bottom of the picture

	// Of the frame being drawn.
	burn        *element                   // it is how a burning target looks
	enemiesOver bool                       // enemies are drawn over the player's bullets
	captioned   bool                       // its words are beside the picture
	named       [controls.ActionCount]bool // the actions that those words name
}

// New returns the scene of a level, at its first frame. Signs and hints name
// the keys that the controls have at the time.
func New(canvas *draw.Canvas, keys *controls.Controls, f *frame.Frame, l *level.Level) *Scene {
	const low = 290 // pixels from the top
	floor := feetRow(f)
	s := &Scene{
		floor: floor, lowStart: floor > low,
		canvas: canvas, keys: keys, scenery: newScenery(canvas, l.Art), effects: newEffects(canvas), hud: newHUD(f),
	}
	s.populate(f, l)
	return s
}

// Next returns the scene of another world, to use in place of this one. A choice in a hall leads to
// the same place, where the effects under way go on. Any other keeps the pictures that the maps share.
func (s *Scene) Next(f *frame.Frame, l *level.Level) *Scene {
	if f.Stage != nil && l.Art == s.level.Art {
		s.forms.release()
		s.cast.pictures.release()
		s.populate(f, l)
		return s
	}

	next := New(s.canvas, s.keys, f, l)
	next.Furniture = s.Furniture
	next.scenery.textures.takeFrom(s.scenery.textures)
	s.Close()
	return next
}

// populate takes in a level's things, at a frame.
func (s *Scene) populate(f *frame.Frame, l *level.Level) {
	things := l.Rules.Things
	s.frame = f
	s.level = l
	s.cast = NewCast(l.Rules)
	s.cast.pictures.load(s.canvas)
	s.effects.cast = s.cast
	s.forms = newForms(s.canvas, things)
	s.signals = newSignals(things)
	s.cables = newCables(things, s.signals.colours)
	s.wiring = newWiring(things)
	s.locks = locksOf(things)
	s.hasWood = l.Rules.Has(physics.Wood)
	if f.Stage != nil {
		s.cards = f.Stage.Cards.List()
	}

	s.horde = newHorde(things, s.cast)
	s.horde.settle(f, things)
	s.exit.observe(f)
	s.census.take(f)
	s.wells.settle(f)
}

// Cast returns the level's, which also knows its sounds.
func (s *Scene) Cast() *Cast { return s.cast }

// Close gives back the map's pictures to the graphics card.
func (s *Scene) Close() {
	s.scenery.textures.release()
	s.forms.release()
	s.cast.pictures.release()
}

// Cut goes to a frame that does not follow the last, and drops the effects that are under way.
func (s *Scene) Cut(f *frame.Frame) {
	s.frame = f
	s.census.take(f)
	s.effects.followBullets(f, &s.census)
	s.effects.clear()
	s.effects.jolt = image.Point{}
	s.beams = beams{}
	s.arcs = arcs{}
	s.wells.settle(f)
	s.wake = wake{}
	s.anchor = settledHighlight(f)
	s.hud = newHUD(f)
	s.stoppedAt = 0
	s.horde.settle(f, s.level.Rules.Things)
	s.exit.observe(f)
	s.floor = feetRow(f)
}

// Observe takes in the next frame, which must hold until the one after. It returns the hit-stop:
// how many ticks to wait before the next step, so that a blow is felt.
func (s *Scene) Observe(f *frame.Frame) (stop int) {
	s.frame = f
	s.effects.advance()
	events := f.Events
	for i := range events {
		stop = max(stop, s.allowedStop(&events[i], s.effects.react(&events[i], f)))
	}
	s.census.take(f)
	s.effects.followBullets(f, &s.census)
	s.effects.noteHits(f)
	s.effects.shed(f, &s.census)
	s.beams.observe(f)
	s.arcs.observe(f)
	s.wells.observe(f)
	s.wake.observe(f)
	s.anchor.observe(f)
	s.hud.observe(f, s.cast)
	s.horde.observe(f)
	s.exit.observe(f)
	if s.exit.justNow {
		s.effects.openExit(s.exit.at)
	}
	if p := f.Player; p.Grounded && running(&p) {
		s.stride += p.Velocity.Len() * physics.Tick
	} else {
		s.stride = 0
	}
	if f.Player.Grounded && !s.Steady {
		const ease = 0.08 // share of the way in a tick
		s.floor += (feetRow(f) - s.floor) * ease
	}
	if s.Calm {
		return 0
	}
	return stop
}

// Draw paints the world at a share of the way from the tick before to the latest.
// It returns the camera, for whatever else is to be drawn in the world.
func (s *Scene) Draw(share float64) draw.Camera {
	f := s.frame
	s.census.refresh(f)
	s.burn = burnOf(f)
	s.enemiesOver = s.isCluttered()
	s.captioned = false
	s.named = [controls.ActionCount]bool{}
	s.camera = draw.NewCamera(f.ViewBefore, f.View, share).Shift(image.Pt(0, -s.lift()))
	if !s.Calm {
		s.camera = s.camera.Shift(s.effects.jolt)
	}
	s.scenery.drawBack(f, s.camera, s.elapsed())
	if s.Furniture != nil {
		s.Furniture(s.camera)
	}
	s.drawCables()
	s.drawRifts()
	s.drawWells()
	s.drawActors()
	s.drawStuck()
	s.drawGhost()
	s.drawWake()
	s.drawDashLine()
	if !s.inCrowd() {
		s.drawPlayer(1)
	}
	s.drawPips(s.feet(&f.Player))
	s.scenery.drawFront(f, s.camera, s.elapsed())
	if lift := s.lift(); lift > 0 { // or sky shows round the panel, from below the map
		s.canvas.Rect(draw.Box(0, draw.Height-lift, draw.Width, lift), draw.Ink)
	}
	s.drawArena()
	s.drawLocks()
	s.drawTimers()
	if s.Guides != nil {
		s.Guides(s.canvas, s.camera)
	}
	s.drawBeams()
	s.drawArcs()
	s.drawReadiness()
	s.effects.draw(s.camera, !s.Miniature)
	s.drawOwnBullets()
	s.drawEnemiesOver()
	if !s.Miniature {
		s.drawAnchors()
		s.drawReleaseHint()
	}
	s.drawWayOut()
	s.drawStorm() // It is last, as nothing may hide what has to be dodged.
	return s.camera
}

func feetRow(f *frame.Frame) float64 {
	p := f.Player
	return (f.View.Max.Y - p.Feet().Y) * draw.PixelsPerMetre
}

func (s *Scene) lift() int {
	const ground = 20 // pixels that show under the feet
	return min(max(draw.Round(s.floor)+ground+s.Covered-draw.Height, 0), s.Covered)
}

// Duration returns how long so many ticks last.
func Duration(ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / physics.TicksPerSecond
}

func (s *Scene) elapsed() time.Duration { return Duration(s.frame.Tick) }

// drawArena shows the sides that a wave has closed, as curtains of rising light.
func (s *Scene) drawArena() {
	area := s.frame.Arena
	if !s.frame.Locked {
		return
	}
	const glow, dash, spacing = 10, 10, 24 // pixels
	for side, x := range [2]float64{area.Min.X, area.Max.X} {
		inward := 1 - 2*side
		edge := min(max(s.camera.Fixed(physics.Vec{X: x}).X, -glow), draw.Width+glow) - side
		for i := range glow {
			s.canvas.Rect(draw.Box(edge+i*inward, 0, 1, draw.Height), draw.Magenta.Fade(0.7*float64(glow-i)/glow))
		}
		for lane := range 3 {
			rise := (s.frame.Tick*(3-lane) + lane*dash) % spacing
			for y := -rise; y < draw.Height; y += spacing {
				top := image.Pt(edge+(1+3*lane)*inward, y)
				s.canvas.Line(top, top.Add(image.Pt(0, dash/(lane+1))), draw.Pink)
			}
		}
	}
}
