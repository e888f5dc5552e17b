package workbench

import (
	"math"

	"kniferunner/internal/ui/draw"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// A forecast is a shot played out in the world and then taken back, so its cost is rationed.
// Work is counted in waypoints. A step costs as much as stepWork, and more for the bullets in the air.
const (
	bulletWaypoints    = 300  // This is five seconds of each bullet of a shot.
	burstWaypoints     = 600  // This many more are for what bullets set off.
	mostWaypoints      = 6000 // This is the limit for a whole forecast.
	stepWork           = 20
	tickWork           = 1500 // This much work is allowed in a real tick, on average.
	refreshTicks       = 6    // The path is redone this often while only things near it move.
	bulletsToAWaypoint = 4
	mostBullets        = 1000 // With more in the air, one forecast would take several frames.
)

type forecast struct {
	forecaster *world.Forecaster
	room       []world.Waypoint
	path       []world.Waypoint
	short      string // It says why the path is not whole, or is empty.

	stale     bool
	stirred   bool // Something has moved that may be in the way.
	overspent int  // This much work has been done beyond the allowance.
	// Of the weapon in hand, or of one that it sets off.
	seeks, scatters, patterned bool
	// What it was made from.
	tick           int
	from, velocity physics.Vec
	aim            physics.Vec
}

func newForecast() forecast { return forecast{room: make([]world.Waypoint, mostWaypoints)} }

// rearm follows a change of the weapon in hand, or of those that it sets off.
func (f *forecast) rearm(chain []weapon.Weapon) {
	f.stale = true
	f.seeks = false
	f.scatters = false
	f.patterned = false
	for _, arm := range chain {
		patterned := arm.Pattern != weapon.Pattern{} // A pattern may both aim and draw random numbers.
		f.seeks = f.seeks || arm.Homing > 0 || arm.LockOn > 0 || arm.Proximity > 0 || arm.Pull != 0 || arm.Chain > 0 || arm.Emit == "nearest" || patterned
		f.scatters = f.scatters || arm.Jitter > 0
		f.patterned = f.patterned || patterned
	}
}

// observe notes whether the latest step may have changed the path. Most do not, and
// each of box2d's steps makes garbage.
func (f *forecast) observe(w *world.World, level *world.Level) {
	const near = 5 // This many metres is more than a bullet's length and a tick's flight.
	for _, e := range w.Events() {
		f.stale = f.stale || e.Kind == world.Restarted || e.Kind == world.Destroyed || e.Kind == world.Fired && f.scatters
	}
	f.stirred = f.stirred || f.seeks
	for a := range w.Actors {
		if f.stirred || a.Pose == a.Before {
			continue
		}
		reach := near + a.Size.Len()/2
		travel := level.Things[a.Thing].Travel
		for _, p := range f.path {
			apart := p.Position.Sub(a.Position)
			f.stirred = f.stirred || math.Abs(apart.X) < reach+math.Abs(travel.X) && math.Abs(apart.Y) < reach+math.Abs(travel.Y)
		}
	}
}

func (f *forecast) update(w *world.World) {
	p := w.Player()
	f.stale = f.stale || p.Position != f.from || p.Velocity != f.velocity || p.Aim != f.aim ||
		f.stirred && w.Tick()-f.tick >= refreshTicks
	f.overspent = max(f.overspent-tickWork, 0)
	if !f.stale || f.overspent > 0 {
		return
	}
	f.stale = false
	f.tick = w.Tick()
	f.from = p.Position
	f.velocity = p.Velocity
	f.aim = p.Aim
	f.path = nil
	f.short = ""
	f.stirred = false
	if w.Bullets().Counts().Live > mostBullets {
		f.stale = true
		f.short = "too many bullets to show the path"
		return
	}
	if err := f.fire(w); err != nil {
		f.path = nil
		f.short = "no path: " + err.Error()
	}
}

func (f *forecast) fire(w *world.World) (err error) {
	if f.forecaster == nil {
		f.forecaster = world.NewForecaster(w)
	}
	arm := w.InHand()
	bullets := arm.Count * max(1, arm.Burst)
	room := bullets * bulletWaypoints
	if arm.HasPayload() {
		room += bullets * burstWaypoints
	}
	if f.patterned {
		room = mostWaypoints
	}
	f.path, err = f.forecaster.AppendPath(f.room[:0:min(room, mostWaypoints)])
	if n := len(f.path); n > 0 {
		f.overspent = n + (stepWork+w.Bullets().Counts().Live/bulletsToAWaypoint)*f.path[n-1].Tick
		if n == cap(f.path) {
			f.short = "only the start of the path is shown"
		}
	}
	return err
}

// DrawPath draws a dot where each bullet of the next shot would be, at even times.
func (b *Bench) DrawPath(c *draw.Canvas, camera draw.Camera) {
	const slowest = 5.0      // m/s
	spacing, size := 0.45, 2 // metres; pixels
	if b.Below() {           // The picture is small.
		spacing = 2 * spacing
		size = 2 * size
	}
	every := max(1, draw.Round(spacing/(max(b.inHand.Speed, slowest)*physics.Tick)))
	for _, p := range b.forecast.path {
		if p.Tick%every == 0 {
			at := camera.Fixed(p.Position)
			dot := draw.Box(at.X-size/2, at.Y-size/2, size, size)
			c.Plate(dot.Inset(-1), draw.Ink.Fade(0.55))
			c.Rect(dot, draw.Gold)
		}
	}
}
