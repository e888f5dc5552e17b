// Package rigging has the behaviours of what hangs on joints: ropes, pins, seesaws and bridges.
// Every joint is built at load.
package rigging

import (
	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// Behaviours has them by class.
var Behaviours = map[def.Class]*entity.Behaviour{
	def.Seesaw: {Body: entity.Prefab.FrameBody, Build: buildSeesaw},
	def.Bridge: {Body: entity.Prefab.FrameBody, Build: buildBridge},
	def.Rope:   {Body: anchorBody, Link: linkRope, Arrange: layRope, Act: swingRope},
	def.Pin:    {Body: anchorBody, Link: linkPin, Arrange: resetPin, Act: drivePin},
}

// anchorBody is a fixed point for a link to hold on to.
func anchorBody(entity.Prefab) physics.BodyDef {
	return entity.Prefab{Size: physics.Vec{X: def.MinThingSize, Y: def.MinThingSize}}.FrameBody()
}
