package scene

import (
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// These sockets have cues. The others fire where a bullet ends, which is seen already.
const (
	onKill  = "on-kill"
	onCatch = "on-catch"
	onTrail = "trail"
)

// marks counts the cues of one socket in a tick.
type marks struct {
	count int
	last  physics.Vec
}

// allows reports whether a bullet gets a cue, and if so counts it. Those of one shot share the first's.
func (m *marks) allows(at physics.Vec) bool {
	const most, same = 3, 1.0 // The second is in metres.
	if m.count == most || m.count > 0 && isWithin(m.last, at, same) {
		return false
	}
	m.count++
	m.last = at
	return true
}

// markPayload shows where a bullet was fired by another: a star at a kill, hoops at the hand that
// made a catch, and a ripple along a trail.
func (fx *effects) markPayload(e *world.Event, f *frame.Frame) {
	switch {
	case e.Socket == onKill && fx.kills.allows(e.At):
		const rays, start, length, speed = 8, 0.7, 0.5, 6 // m; m; m/s
		fx.wave(e.At, 1.5, draw.Gold)
		for i := range rays {
			way := physics.Heading(2 * math.Pi * float64(i) / rays)
			fx.add(particle{at: e.At.Add(way.Scale(start)), streak: way.Scale(length), velocity: way.Scale(speed), look: draw.Look{Tint: draw.Gold}, life: waveLife})
		}
	case e.Socket == onCatch && fx.catches.allows():
		way := e.Direction.Unit()
		fx.hoop(e.At.Add(way.Scale(1.2)), way, draw.Lime)
		fx.hoop(e.At.Add(way.Scale(2)), way, draw.White)
	case e.Socket == onTrail && !fx.busy() && fx.trails.allows(e.At):
		fx.add(particle{sprite: fx.canvas.Sprite("ripple"), at: e.At, look: draw.Look{Tint: glowOf(e, f)}, life: waveLife})
	}
}

// soundOfPayload returns the sound of a bullet from a socket that has one of its own.
func soundOfPayload(e *world.Event) (effect sound.Effect, special bool) {
	switch e.Socket {
	case onKill:
		return sound.KillPayload, true
	case onCatch:
		return sound.CatchPayload, true
	case onTrail:
		return sound.TrailPayload, true
	}
	return 0, false
}
