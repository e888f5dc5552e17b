package screens

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
)

// withExpert returns a player on a floor that takes 1.8 s to run, whose expert has run it at once.
func withExpert(t *testing.T) player {
	t.Helper()
	file := writeMap(t, t.TempDir(), "a.tmx", "expert=2 gold=3 silver=9", "")
	expert := newPlayer(t, "-level", file)
	expert.win()
	p := newPlayer(t, "-level", file)
	p.levels.ExpertGhost = func(string) []byte { return expert.store.Ghost(expert.session.Records.Layout()) }
	return p
}

func (p player) ghostsName() string {
	p.draw(1)
	return p.session.Scene.Ghost.Name
}

func TestGoldShowsTheExpertsTimeAndOffersTheirGhost(t *testing.T) {
	p := withExpert(t)
	p.hold(2 * aSecond)
	p.win()
	p.shows("Silver", "Gold in 0:03.00")
	if strings.Contains(strings.ToLower(p.written()), "expert") {
		t.Errorf("before gold, the results say: %s", p.written())
	}

	p.choose("Play again")
	p.hold(aSecond / 2)
	p.win()
	p.shows("Expert in 0:02.00")
	p.checkLayout("results")
	p.use(devices()[0])
	p.choose("Race the expert")
	if name, ticks := p.ghostsName(), p.session.Scene.Ghost.Ticks(); name != "Expert" || ticks > 2*aSecond {
		t.Errorf("the ghost is called %q, and takes %d ticks", name, ticks)
	}
	p.chooseInPause("Ghost")
	if name := p.ghostsName(); name != "Your best" {
		t.Errorf("after a change in the pause menu, the ghost is called %q", name)
	}

	p.choose("Restart")
	p.win()
	if got := p.levels.Stop(p.session.Run.Level().Card).TimeMedal; got != level.Expert || !p.session.Records.NewMedals[medal.Time] {
		t.Errorf("the quickest run has left medal %d", got)
	}
}

func TestMedalsOutliveALayoutAndItsTimeEarnsNoMore(t *testing.T) {
	for _, limits := range []string{"gold=1 throws=1", "expert=50 gold=60 throws=99"} {
		dir := t.TempDir()
		file := writeMap(t, dir, "a.tmx", "gold=1 silver=9 throws=50", "")
		p := newPlayer(t, "-level", file)
		p.holdUntil("results", ebiten.KeyArrowRight, ebiten.KeySpace)

		writeMap(t, dir, "a.tmx", limits, aCoin)
		p.visit(file)
		if stop := p.levels.Stop(p.session.Run.Level().Card); stop.TimeMedal != level.Silver || !stop.ThrowsMedal {
			t.Errorf("with %s, the world map has %+v", limits, stop.Feats)
		}
		p.holdUntil("results", ebiten.KeyArrowRight, ebiten.KeySpace)
		if stop := p.levels.Stop(p.session.Run.Level().Card); stop.TimeMedal < level.Silver || !stop.ThrowsMedal {
			t.Errorf("after a win with %s, the world map has %+v", limits, stop.Feats)
		}
	}
}

func TestTheReleasedSavesKeepTheMedalsThatTheyHad(t *testing.T) {
	const times = `"best_seconds": {"meadow": 98.5, "caverns": 200, "citadel": 321}`
	const throws = `"records": {"meadow": {"fewest_throws": 240}, "caverns": {"fewest_throws": 266}}`
	for text, want := range map[string]string{
		`{"version": 1, ` + times + `}`:                 "0 false, 0 false, 0 false", // It had no medals.
		`{"version": 2, ` + times + `, ` + throws + `}`: "3 true, 2 false, 0 false",
	} {
		store := save.InMemory()
		if _, err := store.Import([]byte(text)); err != nil {
			t.Fatal(err)
		}
		p := returningPlayer(t, store)
		var got []string
		for _, name := range []string{"meadow", "caverns", "citadel"} {
			card, err := level.BuiltInCard(name)
			if err != nil {
				t.Fatal(err)
			}
			layout, _ := level.ReadLayout(level.Bundle{}, name)
			store.RecordTime(save.Level{Name: name, Layout: layout}, time.Hour)
			stop := p.levels.Stop(card)
			got = append(got, fmt.Sprint(stop.TimeMedal, stop.ThrowsMedal))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s has the medals %q, want %q", text, got, want)
		}
	}
}

func TestTheCampaignLeadsToTheTrialsWhichHaveTheirOwnEnding(t *testing.T) {
	campaign, _ := level.Campaign()
	trials, _ := level.Trials()
	p := newPlayer(t, "-level", campaign[len(campaign)-1].Source)
	p.show("ending")
	p.choose("On to the trials")
	regions := p.levels.Regions()
	if tab := regions[len(level.Worlds())]; p.worldMap.Selected().Source != trials[0].Source || tab.Name != "Trials" || len(tab.Stops) != len(trials) {
		t.Errorf("the map is at %s, and after the worlds comes %s", p.worldMap.Selected().Source, tab.Name)
	}

	p.visit(trials[len(trials)-1].Source)
	p.show("results")
	if !slices.Contains(p.rows(), "Continue") {
		t.Errorf("the last trial's results offer %q", p.rows())
	}
	p.show("ending")
	p.checkLayout("ending")
	if s := p.screens.top().(*endingScreen); s.haul.Levels != len(trials) || strings.Contains(p.written(), "citadel") {
		t.Errorf("the trials' ending sums up %d levels, and says: %s", s.haul.Levels, p.written())
	}
}
