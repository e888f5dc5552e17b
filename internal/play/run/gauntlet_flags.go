package run

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/suggest"
)

const roomsFlag = "rooms"

// GauntletFlags are what a command line asks of the Gauntlet.
type GauntletFlags struct {
	Daily  bool
	Tier   int
	Rooms  []string // These are the paths of maps and folders.
	Picker gauntlet.Picker
}

func (f *Flags) addGauntletFlags(set *flag.FlagSet) {
	g := &f.Gauntlet
	g.Picker.Pick = gauntlet.PickBest
	set.BoolFunc("daily", "play today's Gauntlet, which is the same for everyone", func(text string) (err error) {
		g.Daily, err = strconv.ParseBool(text)
		if g.Daily && f.Level == "" {
			f.Level = level.Gauntlet
		}
		return err
	})
	set.Func("tier", fmt.Sprintf("how hard the Gauntlet is: a `number` from 0, the default, to %d", gauntlet.TopTier), g.setTier)
	set.Func("pick", "`how` the autopilot chooses the Gauntlet's cards: none, random or best (the default)", g.setPick)
	set.Func(roomsFlag, "a map's `file`, or a folder of them, to add to the Gauntlet's rooms; may be repeated", func(path string) error {
		g.Rooms = append(g.Rooms, path)
		return nil
	})
}

func (g *GauntletFlags) setTier(text string) (err error) {
	g.Tier, err = strconv.Atoi(text)
	if err != nil || g.Tier < 0 || g.Tier > gauntlet.TopTier {
		return fmt.Errorf("give a whole number from 0 to %d", gauntlet.TopTier)
	}
	return nil
}

func (g *GauntletFlags) setPick(text string) error {
	if !slices.Contains(gauntlet.Picks(), strings.ToLower(text)) {
		return fmt.Errorf("give %s", suggest.List(gauntlet.Picks()))
	}
	g.Picker.Pick = gauntlet.Pick(strings.ToLower(text))
	return nil
}

func (f *Flags) checkGauntletFlags() error {
	for _, name := range []string{"daily", "tier", "pick", roomsFlag} {
		if f.Given(name) && f.Level != level.Gauntlet && (name != "daily" || f.Gauntlet.Daily) {
			return &UsageError{fmt.Sprintf("-%s is for the Gauntlet; give -level gauntlet too", name)}
		}
	}
	for _, name := range []string{"seed", "tier", roomsFlag} {
		if f.Gauntlet.Daily && f.Given(name) {
			return &UsageError{fmt.Sprintf("-%s cannot go with -daily, which is the same for everyone", name)}
		}
	}
	for _, name := range []string{"start", "scale"} {
		if f.Level == level.Gauntlet && f.Given(name) {
			return &UsageError{fmt.Sprintf("-%s is for one map, and the Gauntlet is many; give -level a room, such as %s", name, level.RoomNames()[0])}
		}
	}
	return nil
}

// Setup returns that of the Gauntlet which the flags ask for. It has every card.
func (f *Flags) Setup() gauntlet.Setup {
	if f.Gauntlet.Daily {
		return gauntlet.Daily(time.Now())
	}
	return gauntlet.Setup{Seed: f.Seed, Tier: f.Gauntlet.Tier}
}
