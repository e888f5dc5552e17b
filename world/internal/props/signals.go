package props

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

func gateBody(p entity.Prefab) physics.BodyDef {
	body := p.SlabBody(def.GroundLayer)
	body.Terrain = true
	return body
}

func workGate(c *entity.Context, gate *entity.Entity) {
	open := !gate.Idle || gate.Open && gate.StaysOpen()
	if open != gate.Open && (open || canClose(c, gate)) {
		gate.Open = open
		c.ReportToggle(gate, open)
	}
	gate.Body.SetActive(!gate.Open)
}

// canClose reports whether a gate would close on nothing.
func canClose(c *entity.Context, gate *entity.Entity) bool {
	const inset = 0.05 // What only leans on it, by this many metres, is not in the way.
	if gate.Overlaps(c.Player.Area().Grow(-inset)) {
		return false
	}
	for e := range c.Active {
		if e.HasMass() && e.Overlaps(gate.Bounds().Grow(-inset)) {
			return false
		}
	}
	return true
}

func switchBody(p entity.Prefab) physics.BodyDef {
	return physics.BodyDef{HitBox: p.Shape(), Layer: def.SwitchLayer}
}

func pressSwitch(c *entity.Context, e *entity.Entity) {
	e.SetSignal(true)
	e.SignalEnds = c.Clock() + int(math.Round(e.Thing.Hold.Seconds()*physics.TicksPerSecond))
	e.SinceHurt = 0
}

func weigh(c *entity.Context, plate *entity.Entity) {
	kg := c.MassOn(plate)
	plate.SetSignal(kg > 0 && def.Rounded(kg) >= plate.Thing.Mass)
}

func trip(c *entity.Context, trigger *entity.Entity) {
	if trigger.Area().Overlaps(c.Player.Area()) {
		trigger.SetSignal(true)
	}
}
