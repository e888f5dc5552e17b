package scene

import (
	"image"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// Times in ticks.
const (
	wakeTicks       = 18 // The streak is this long.
	afterimageTicks = 4  // One is left this often.
	whipTicks       = 6  // The line takes this long to come taut.
)

// A wake is where the player has lately been, while they had the speed of a dash.
type wake struct {
	steps    [wakeTicks]wakeStep // The latest is first.
	whipLeft int                 // ticks
}

// A wakeStep is the player's move in one tick. The zero step was no rush.
type wakeStep struct {
	from, to         physics.Vec
	way              physics.Vec // They were pulled this way, if they were dashing.
	rushing, dashing bool
	mirrored         bool
}

func (w *wake) observe(f *frame.Frame) {
	const leap = 3 // A player who has gone this many metres in a tick was put there.
	p := &f.Player
	copy(w.steps[1:], w.steps[:])
	w.steps[0] = wakeStep{
		from: p.Before.Position, to: p.Position, way: dashWay(f), dashing: p.Dashing, mirrored: p.Facing < 0,
		rushing: p.Rushing && p.Position.Sub(p.Before.Position).Len() < leap,
	}
	w.whipLeft = max(w.whipLeft-1, 0)
	for i := range f.Events {
		switch f.Events[i].Kind {
		case world.Dashed:
			w.whipLeft = whipTicks
		case world.Restarted:
			*w = wake{}
		}
	}
}

// drawWake draws a streak that narrows behind the player, and afterimages along it.
func (s *Scene) drawWake() {
	const widest = 11 // pixels
	s.drawStreak(widest, draw.Blue.Fade(0.55))
	for age := wakeTicks - 1; age > 1; age-- {
		if step := &s.wake.steps[age]; step.rushing && (s.frame.Tick-age)%afterimageTicks == 0 {
			s.drawAfterimage(step, 1-(float64(age)+s.camera.Share)/wakeTicks)
		}
	}
	s.drawStreak(widest/3, draw.White)
}

// drawStreak draws one band of it, which is so many pixels wide at the player.
func (s *Scene) drawStreak(width float64, colour draw.Color) {
	halfAt := func(age int) float64 {
		return width / 2 * min(1-(float64(age)+s.camera.Share-1)/(wakeTicks-1), 1)
	}
	var last [2]draw.Point // These are the edges at the end of the step that has just been drawn.
	joined := false
	for age := range wakeTicks - 1 {
		step := &s.wake.steps[age]
		if !step.rushing || step.to == step.from {
			joined = false
			continue
		}
		way := step.to.Sub(step.from).Unit()
		if !joined {
			head := step.to
			if age == 0 {
				head = step.from.Lerp(step.to, s.camera.Share)
			}
			last = edgesAt(s.camera.Fixed(head), way, halfAt(age))
		}
		next := edgesAt(s.camera.Fixed(step.from), way, halfAt(age+1))
		corners := [...]draw.Point{last[0], next[0], next[1], last[1]}
		s.canvas.Convex(corners[:], colour)
		last = next
		joined = true
	}
}

// edgesAt returns the points that lie some pixels to each side of a pixel, across a way.
func edgesAt(at image.Point, way physics.Vec, half float64) [2]draw.Point {
	middle, x, y := point(at), float32(way.Y*half), float32(way.X*half)
	return [2]draw.Point{{X: middle.X + x, Y: middle.Y + y}, {X: middle.X - x, Y: middle.Y - y}}
}

func (s *Scene) drawAfterimage(step *wakeStep, strength float64) {
	const glow draw.Color = 0x0C3CFFB0 // With a flash, this makes any sprite a bright blue.
	p, costume := &s.frame.Player, s.cast.artOf(world.Player)
	at, look := s.placed(p, costume)
	at = at.Sub(s.centre(p))
	look.Mirror = step.mirrored
	var pose image.Rectangle
	switch {
	case costume.sprite != heroSprite:
		pose = s.sprite(p, costume)
	case step.dashing:
		pose = s.canvas.Sprite("player-dash")[0]
		at = image.Point{}
		look = along(step.way, look)
	case step.to.Y > step.from.Y:
		pose = s.canvas.Sprite("player-jump")[0]
	default:
		pose = s.canvas.Sprite("player-fall")[0]
	}
	look.Flash = true
	look.Tint = glow.Fade(strength)
	s.canvas.Draw(pose, s.camera.Fixed(step.to).Add(at), look)
}

// along returns a look that is turned to point some way, about its middle.
func along(way physics.Vec, look draw.Look) draw.Look {
	pointing := draw.Pointing(way.Angle())
	look.Anchor = draw.Middle
	look.Angle = pointing.Angle
	look.Mirror = pointing.Mirror
	return look
}
