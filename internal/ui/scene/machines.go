package scene

import (
	"image"
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/world"
)

// drawRopes draws each piece of rope, with an eye where it is tied and a tuft where it is not.
func (s *Scene) drawRopes() {
	c := s.canvas
	rope, eye, fray := c.Sprite(thingArt[world.Rope].sprite)[0], c.Sprite("rope-eye")[0], c.Sprite("rope-fray")[0]
	for _, strand := range s.frame.Ropes {
		at := func(i int) image.Point { return s.camera.Moving(strand.Before[i], strand.Points[i]) }
		last := len(strand.Points) - 1
		for from, to := 0, 1; to <= last; to++ {
			if to < last && straight(strand.Points[from], strand.Points[to], strand.Points[to+1]) {
				continue // as one, or its rounded points would make a taut rope look knotted
			}
			a, b := at(from), at(to)
			along := physics.Vec{X: float64(b.X - a.X), Y: float64(a.Y - b.Y)}
			c.Tile(rope, a.Add(b).Div(2), image.Pt(draw.Round(along.Len())+2, rope.Dy()), draw.Look{Angle: along.Angle()})
			from = to
		}
		for end, points := range [2][2]int{{0, 1}, {last, last - 1}} {
			if tip, next := points[0], points[1]; strand.Tied[end] {
				c.Draw(eye, at(tip), draw.Look{})
			} else {
				c.Draw(fray, at(tip), draw.Look{Angle: strand.Points[tip].Sub(strand.Points[next]).Angle()})
			}
		}
	}
}

func straight(from, middle, to physics.Vec) bool {
	const unseen = 0.1 / draw.PixelsPerMetre
	return middle.DistanceTo(from, to) < unseen
}

// drawPin draws a motor as a cog, which turns while the motor does.
func (s *Scene) drawPin(a *world.Actor, look *art) {
	t := &s.level.Rules.Things[a.Thing]
	if t.Speed == 0 {
		s.canvas.Draw(s.sprite(a, look), s.centre(a), draw.Look{})
		return
	}
	frames, step := s.canvas.Sprite("motor"), 0
	if a.Running {
		step = s.beat(a) / 4 % len(frames)
	}
	if t.Speed < 0 != a.Idle { // clockwise, or on its way back
		step = len(frames) - 1 - step
	}
	s.canvas.Draw(frames[step], s.centre(a), draw.Look{})
}

// drawBarrel swells one whose fuse burns.
func (s *Scene) drawBarrel(a *world.Actor, look *art) {
	pose := s.filling(a)
	if a.Burning {
		pose.Scale = 1.2
		pose.Flash = false
	}
	s.canvas.Draw(either(s.canvas.Sprite(look.sprite), a.Burning), s.centre(a), pose)
}

// drawSpring draws a pad on coils on a sill. One that is not working lies flat and grey.
func (s *Scene) drawSpring(a *world.Actor, look *art) {
	const rest, apart = 6, 12 // pixels: the height of the coils, and from one to the next
	c, pose, width := s.canvas, draw.Look{Angle: s.angle(a), Anchor: draw.Feet}, draw.Pixels(a.Size).X
	sill, coil := c.Sprite("sill")[0], c.Sprite("spring-coil")[0]
	feet := s.at(a, physics.Vec{Y: -a.Size.Y / 2}.Rotate(pose.Angle))
	height := draw.Round(rest * springLength(a.SinceFired))
	if a.Idle {
		height = 0
	}
	const turns = 2
	coils := max(width/apart, 1)
	for i := range coils {
		for turn := range turns {
			low, high := height*turn/turns, height*(turn+1)/turns
			at := shifted(feet, (2*i+1-coils)*apart/2, sill.Dy()-1+low, pose.Angle)
			c.Stretch(coil, at, image.Pt(coil.Dx(), high-low), pose)
		}
	}
	drawBar(c, sill, feet, width, pose)
	drawBar(c, either(c.Sprite(look.sprite), a.Idle), shifted(feet, 0, sill.Dy()-1+height, pose.Angle), width, pose)
}

// springLength returns a spring's share of its length at rest, so many ticks after it
// was landed on: squashed, and then ringing.
func springLength(ticks int) float64 {
	const lasts, period, reach = 36.0, 10.0, 2.6
	left := max(0, 1-float64(ticks)/lasts)
	return max(0, 1-reach*left*left*math.Cos(2*math.Pi*float64(ticks)/period))
}

// drawOpenDoor marks where a door will close, and draws what is yet to slide out of the
// way or has already come back. It reports whether the actor is a door that is not shut.
func (s *Scene) drawOpenDoor(a *world.Actor, look *art) bool {
	const slideTicks, stub = 6, 0.5 // metres of it that stay in sight
	slid := min((float64(a.SinceFired)+s.camera.Share)/slideTicks, 1)
	if !a.Traits.Door || !a.Open && slid == 1 {
		return false
	}
	s.dashOutline(a, draw.Mist.Fade(0.6))
	if _, pictured := s.level.Art.Thing(a.Thing, 0); pictured || s.level.Rules.Things[a.Thing].Form != nil {
		s.drawLamps(a)
		return a.Open // these cannot be drawn in part
	}
	if !a.Open {
		slid = 1 - slid
	}
	// It goes up, or to the left if it lies flat.
	whole, gone := *a, physics.Vec{Y: slid * max(a.Size.Y-stub, 0)}
	if a.Size.X > a.Size.Y {
		gone = physics.Vec{X: slid * max(a.Size.X-stub, 0)}
	}
	a.Size = a.Size.Sub(gone)
	a.Position = a.Position.Add(physics.Vec{X: -gone.X / 2, Y: gone.Y / 2})
	a.Before = a.Pose
	s.drawBody(a, look)
	*a = whole
	return true
}

// drawBar stands a frame on a point at any width, by repeating what lies between its ends.
func drawBar(c *draw.Canvas, frame image.Rectangle, feet image.Point, width int, look draw.Look) {
	end := min(2, width/2) // pixels
	left, middle, right := frame, frame, frame
	left.Max.X = frame.Min.X + end
	middle.Min.X = frame.Min.X + end
	middle.Max.X = frame.Max.X - end
	right.Min.X = frame.Max.X - end
	look.Anchor = draw.Corner
	corner := func(x int) image.Point { return shifted(feet, x-width/2, frame.Dy(), look.Angle) }
	c.Tile(middle, corner(end), image.Pt(width-2*end, frame.Dy()), look)
	c.Draw(left, corner(0), look)
	c.Draw(right, corner(width-end), look)
}

// shifted returns the point some pixels to the right of another and above it, as seen by
// something that is turned.
func shifted(from image.Point, right, up int, angle float64) image.Point {
	v := physics.Vec{X: float64(right), Y: float64(up)}.Rotate(angle)
	return from.Add(image.Pt(draw.Round(v.X), -draw.Round(v.Y)))
}
