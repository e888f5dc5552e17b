package props

import (
	"math"

	"kniferunner/physics"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/entity"
)

// leaveLevel lets an exit that has been shut stand open for a moment first, so that a player who
// happens to be there can step out and pick things up.
func leaveLevel(c *entity.Context, exit *entity.Entity) {
	const moment = physics.TicksPerSecond
	isOpen := exit.When == nil || exit.Enabled() && exit.ActedTicks >= moment
	if isOpen && exit.Area().Overlaps(c.Player.Area()) {
		leaveBy(c, exit)
	}
}

func leaveBy(c *entity.Context, exit *entity.Entity) {
	exit.Reached = true
	c.Player.Win()
}

// touchOffer takes only a jump that has begun on the ground, and after a moment to look. So a
// player who arrives in the air, or with a button held, chooses nothing by accident.
func touchOffer(c *entity.Context, offer *entity.Entity) {
	offer.Reading = math.Abs(c.Player.Position().X-offer.Position.X) <= offer.Size.X/2
	if offersAreOpen(c) && offer.Reading && offer.Area().Overlaps(c.Player.Area()) {
		leaveBy(c, offer)
	}
}

// hitOffer takes only a throw that is meant, as some weapons fill the air.
func hitOffer(c *entity.Context, offer *entity.Entity) {
	const steep = 0.9 // This is the least rise in each metre of the aim.
	if c.Playing() && offersAreOpen(c) && offer.Reading && c.Player.Actor().Aim.Y >= steep {
		leaveBy(c, offer)
	}
}

func offersAreOpen(c *entity.Context) bool {
	return c.Player.Lifeline().StoodTicks > 0 && c.Clock() >= def.OfferWait
}
