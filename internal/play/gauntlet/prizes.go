package gauntlet

import (
	"fmt"
	"math"

	"kniferunner/internal/play/frame"
	"kniferunner/world"
)

// A Prize is what a door promises for clearing its room.
type Prize string

const (
	coinsPrize Prize = "coins"
	healPrize  Prize = "heal"
	elitePrize Prize = "elite"
	bossPrize  Prize = "boss"
)

const (
	roomCoins     = 2
	flawlessCoins = 3
	prizeCoins    = 10
	prizeHealth   = 30
	bossHealth    = 50

	// An elite room has these shares more of enemies, and of their health.
	eliteMore, eliteTougher = 0.35, 0.35

	// FallDamage is what a pit costs. A run is too long for one slip to end it.
	FallDamage = 20
)

// promise says what a prize is.
func (p Prize) promise() string {
	return map[Prize]string{
		coinsPrize: fmt.Sprintf("Win %d coins.", prizeCoins),
		healPrize:  fmt.Sprintf("Win %d health.", prizeHealth),
		elitePrize: "More and tougher foes. Win a second card.",
		bossPrize:  fmt.Sprintf("Win a rare card and %d health.", bossHealth),
	}[p]
}

// clearRoom pays for the room that a frame shows won, and goes on to the hall.
func (g *Gauntlet) clearRoom(f *frame.Frame) {
	s := &g.state
	wounds := f.Player.FullHealth - f.Player.Health
	s.Purse += f.Score.Coins
	g.earn("Room cleared", roomCoins)
	if f.Player.SinceHurt > f.Tick && !f.Score.Spared {
		g.earn("Unhurt", flawlessCoins)
	}
	s.Wounds = wounds

	switch s.Door.Prize {
	case coinsPrize:
		g.earn("Prize", prizeCoins)
	case healPrize:
		g.restore("Prize", prizeHealth)
	case elitePrize:
		s.Owed++
		g.news = append(g.news, "Prize: a second card")
	case bossPrize:
		s.Rare = true
		g.restore("Prize", bossHealth)
	}
	s.Rooms++
	s.Doors = g.dealDoors()
	g.offerCards()
}

func (g *Gauntlet) earn(why string, coins int) {
	g.state.Purse += coins
	g.news = append(g.news, fmt.Sprintf("%s: +%d coins", why, coins))
}

func (g *Gauntlet) restore(why string, health float64) {
	if healed := math.Round(min(health, g.state.Wounds)); healed > 0 {
		g.news = append(g.news, fmt.Sprintf("%s: +%g health", why, healed))
	}
	g.state.heal(health)
}

func (s *State) heal(health float64) { s.Wounds = max(0, s.Wounds-health) }

// Interrupted returns the state to save while a world is being played. A room begins again when it
// is taken up, but with the wounds that it has dealt, so leaving is no cure.
func (g *Gauntlet) Interrupted(player world.Actor) State {
	s := g.State()
	s.Wounds = max(s.Wounds, player.FullHealth-player.Health)
	return s
}
