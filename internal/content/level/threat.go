package level

import (
	"math"
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// calmSeconds is how long a player can stand unharmed on a guessed start.
const calmSeconds = 5

// What enemies can do. Each figure errs on their side.
const (
	enemyPace   = 3.0  // m/s on foot
	enemyReach  = 1.5  // metres between its feet and the player's at which it may touch
	enemyHeight = 0.9  // metres of headroom that it needs
	enemyEye    = 0.5  // metres above its feet
	enemyToe    = 0.5  // metres from its middle
	enemyStoop  = 1.1  // metres of a step that it may walk down
	enemyHover  = 0.75 // metres that a flying one strays up and down
	shotPace    = 10.0 // m/s of its bullets, with the time that it takes to aim
	pursuitPace = 9.0  // m/s of one that is far-reaching
)

// farReaching are the actions by which an enemy can hurt a player who is off its beat and out of its sight.
var farReaching = []string{"chase", "dive", "fly-to-spot", "spawn", "warn-around"}

// calm returns the seconds, up to calmSeconds, before an enemy can hurt a player
// who stands still.
func (c *chart) calm(feet physics.Vec) float64 {
	// The view may lie all to one side of the player, and nothing beyond it shoots.
	near := physics.RectAt(feet, physics.Vec{X: 2 * world.ViewWidth, Y: 2 * world.ViewHeight})
	seconds := float64(calmSeconds)
	c.things.each(near, func(i int) {
		c.work++
		switch t := &c.rules.Things[i]; {
		case !t.Class.Enemy():
		case c.work >= mostWork:
			seconds = 0
		default:
			seconds = min(seconds, c.secondsToHurt(t, feet))
		}
	})
	return seconds
}

func (c *chart) secondsToHurt(enemy *world.Thing, feet physics.Vec) float64 {
	kind := c.classes.Kind(enemy.Class)
	is, home := kind.Traits, physics.Vec{X: enemy.Area.Centre().X, Y: enemy.Area.Min.Y}
	if slices.ContainsFunc(farReaching, kind.Type.Does) {
		return home.Sub(feet).Len() / pursuitPace
	}
	chest := feet.Add(physics.Vec{Y: PlayerHeight / 2})
	soonest := math.Inf(1)
	from := func(at physics.Vec, seconds float64) {
		distance := at.Sub(feet).Len()
		sees := func() bool { return is.Boss || c.isClear(at.Add(physics.Vec{Y: enemyEye}), chest) } // a boss drifts through walls
		switch {
		case distance <= enemyReach:
			soonest = min(soonest, seconds)
		case (is.Shoots || enemy.Weapon != "") && seconds+distance/shotPace < soonest && sees():
			soonest = seconds + distance/shotPace
		case is.Charges && sees():
			soonest = min(soonest, seconds+distance/kind.Type.Speed)
		case is.Leaps && seconds == 0 && sees():
			soonest = min(soonest, (distance-enemyReach)/enemyPace)
		}
	}
	from(home, 0)
	switch {
	case is.Flies:
		from(home.Add(physics.Vec{Y: enemyHover}), 0)
		from(home.Sub(physics.Vec{Y: enemyHover}), 0)
	case is.Walks:
		c.patrol(home, from)
	}
	return soonest
}

// patrol visits where an enemy lands and can walk within calmSeconds, with the
// seconds that it needs to get there.
func (c *chart) patrol(home physics.Vec, visit func(feet physics.Vec, seconds float64)) {
	const secondsPerColumn = columnWidth / enemyPace
	// It may stand on an edge by its toes alone.
	for _, toe := range [...]float64{0, -enemyToe, enemyToe} {
		index := c.nearest(home.X + toe)
		f, ok := c.column(index).floorUnder(home.Y, 0)
		if !ok {
			continue
		}
		for _, side := range [...]int{-1, 1} {
			at, goesOn := stand{index, f}, true
			for seconds := 0.0; goesOn && seconds < calmSeconds; seconds += secondsPerColumn {
				visit(at.feet(), seconds)
				at, goesOn = c.step(at, side, enemyStoop, enemyHeight)
			}
		}
		if f.y >= home.Y-clearance {
			return
		}
	}
}
