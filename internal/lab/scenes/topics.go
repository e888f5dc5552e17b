package scenes

// Topics returns every scene, under its topic.
func Topics() []Topic {
	return []Topic{
		{"ballistics", []Scene{freeFall, fallSpeed, heavyFall, terminalSpeed, cannonball, spearArc, monkeyAndHunter, knifeLevel, knifeSpeed}},
		{"friction", []Scene{slopeIce, slopeSlide, slopeHold, slopeRoll, skid, skidToRoll, conveyor}},
		{"restitution", []Scene{bounceSpeed, bounceHeight, deadDrop, slowBounce, ricochet, mirror}},
		{"momentum", []Scene{cradle, heavyHitsLight, inelastic, scatterMomentum, offCentrePush, knockback}},
		{"energy", []Scene{scatterEnergy, inelasticLoss, rampClimb, swingSpeed}},
		{"pendulums", []Scene{pendulum, rodPendulum, wideSwing}},
		{"ropes", []Scene{ropeCatch, ropeLoad, ropeSwing, ropeTow, ropeCut}},
		{"hinges", []Scene{flywheel, hingeHolds, hingeLock, seesawBalance, seesawTip}},
		{"motors", []Scene{motorSpeed, motorTorque, motorBrake, motorLift}},
		{"stacks", []Scene{tower, pyramid, overhang, massRatio}},
		{"ledges", []Scene{ledgeJump, ledgeShortJump, ledgeLanding, ledgeKnives}},
		{"tunnelling", []Scene{thinWall, thinSlope, thinTarget, shelter, fastCrate}},
		{"seams", []Scene{seamSlide, seamRoll, seamKnives}},
		{"pool", []Scene{
			reuse, reuseAfresh, fullPool, pointBlank, stickDepth, stickRide, stickLimit,
			reclaimHit, reclaimOffscreen, reclaimExpired, restoreKnife, restoreHit, restorePile,
		}},
	}
}
