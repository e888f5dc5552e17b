package screens

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/save"
	"kniferunner/weapon"
)

const ownTuning = "weapon=knife&set=knife.speed=31&set=actor.player.health=500"

// afterARun returns a player with a tuning of their own at the end of a run, and that run's weapons.
func afterARun(t *testing.T, terminal *strings.Builder) (player, []weapon.Weapon) {
	t.Helper()
	state := runAt(3, "fan", "twins", "airburst")
	state.Weapon = "darts"
	store := saveHolding(t, state)
	store.SetTuning("", ownTuning)
	p := playerWith(t, Config{Store: store, Output: terminal})
	p.chooseInGauntlet("Continue")
	weapons := p.inHandAndItsPayloads()
	p.giveUp()
	return p, weapons
}

func (p player) inHandAndItsPayloads() []weapon.Weapon {
	return weapon.Chain(p.world().InHand(), p.world().Weapons())
}

func TestTheEndOfARunSaysWhatEachCardDid(t *testing.T) {
	p := continuing(t, runAt(3, "twins"))
	p.giveUp()
	p.finishMeasuring()
	bulletsAfter := func(cards int) float64 {
		g := p.session.Run.Gauntlet()
		build, _ := g.BuildAfter(cards)
		figures, _ := gauntlet.Measure(gauntlet.Weapons(build), g.TrialHealth())
		return figures.Bullets
	}
	gain := fmt.Sprintf("×%.1f", bulletsAfter(1)/bulletsAfter(0))
	twins, _ := tuning.BuiltinDeck().Find("twins")
	p.shows("3/15", "Seed 7", twins.Title, gain, "New best: rooms")
	p.choose("Your build")
	p.shows(twins.Text, "bullets "+gain)
}

func TestThePlayersTuningStaysOutOfTheGauntletAndCostsNoRecord(t *testing.T) {
	store := saveHolding(t, runAt(3))
	store.SetTuning("", ownTuning)
	p := returningPlayer(t, store)
	p.chooseInGauntlet("Continue")
	p.holds(25, "knife")
	if health := p.world().Player().FullHealth; health != 100 {
		t.Errorf("the player has %v health", health)
	}
	session := p.session
	p.chooseInFiles("Reset the weapons")
	if p.session != session {
		t.Fatal("resetting the weapons has left the run")
	}
	p.show("play")
	p.giveUp()
	if best := store.RunBest(save.Board{}); best.Rooms != 3 {
		t.Errorf("the best is %+v", best)
	}
}

func TestABuildOpensInTheRangeAndStaysThere(t *testing.T) {
	ways := map[string]func(player){
		"by the world map": func(p player) {
			p.chooseInPause("World map")
			p.visit("orchard")
		},
		"by dropping a map": func(p player) { p.drop("a.tmx", floorMap(20, "")) },
	}
	for name, leave := range ways {
		t.Run(name, func(t *testing.T) {
			p, weapons := afterARun(t, new(strings.Builder))
			p.choose("Open in the range")
			if p.session.Bench == nil || !slices.Equal(p.inHandAndItsPayloads(), weapons) {
				t.Fatalf("the player is in %s, with %+v", p.session.Run.Source(), p.world().InHand())
			}
			leave(p)
			p.holds(31, "knife")
			if tunings := p.store.Tunings(); !slices.Equal(tunings, []string{ownTuning}) || p.store.Tuning() != ownTuning {
				t.Errorf("the save has the tunings %q", tunings)
			}
		})
	}
}

func TestABuildThatIsChangedInTheRangeIsKeptBesideTheEarlierWeapons(t *testing.T) {
	p, _ := afterARun(t, new(strings.Builder))
	p.choose("Open in the range")
	p.tune("darts", 12)
	p.chooseInPause("World map")
	p.visit("orchard")
	p.holds(12, "darts")
	if !slices.Contains(p.store.Tunings(), ownTuning) {
		t.Errorf("the save has only %q", p.store.Tunings())
	}
}

func TestUndoInTheRangeGivesThePlayersOwnWeaponsBack(t *testing.T) {
	p, _ := afterARun(t, new(strings.Builder))
	p.choose("Open in the range")
	p.hold(aSecond)
	p.Notices.Dismiss()
	p.use(devices()[2])
	p.press("Undo")
	p.holds(31, "knife")
}

func TestTheLinkTheFlagsAndTheFileEachGiveTheBuild(t *testing.T) {
	t.Chdir(t.TempDir())
	var terminal strings.Builder
	p, weapons := afterARun(t, &terminal)
	p.choose("Share the build")
	p.choose("Flags and files")
	p.choose("Give the build as flags")
	p.choose("Save the weapon file")
	address, command, _ := strings.Cut(terminal.String(), "\n")

	request, err := link.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	linked, err := request.Flags.Loadout()
	if err != nil || request.Flags.Level != level.Range || !slices.Equal(gauntlet.Weapons(linked), weapons) {
		t.Errorf("the link %s gives another build (%v)", address, err)
	}
	for _, args := range [][]string{strings.Fields(command)[1:], {"-level", level.Range, "-config", "tuned-weapons-2.toml"}} {
		if got := newPlayer(t, args...).inHandAndItsPayloads(); !slices.Equal(got, weapons) {
			t.Errorf("%q gives %+v", args, got)
		}
	}
}

func TestARunsReplayCanBeSavedAndWatched(t *testing.T) {
	t.Chdir(t.TempDir())
	p := continuing(t, runAt(0))
	p.assist(assist.Assists{NoDamage: true})
	p.playOut()
	p.playOut()
	p.giveUp()
	want := p.session.Run.Summary()
	p.choose("Flags and files")
	p.choose("Save this run")
	if _, err := os.Stat("gauntlet.replay"); err != nil {
		t.Fatal(err)
	}
	watcher := newPlayer(t, "-replay", "gauntlet.replay")
	watcher.replay.Seek(want.Ticks)
	watcher.watchToTheEnd()
	if got := watcher.replay.Viewer.Summary(); got.Cards != want.Cards || got.Kills != want.Kills {
		t.Errorf("the replay ends with %q and %d kills, want %q and %d", got.Cards, got.Kills, want.Cards, want.Kills)
	}
}

// mostCards returns as many as a weapon can have, among them those with the longest title and text.
func mostCards(t *testing.T) (names []string) {
	t.Helper()
	deck := slices.Clone(tuning.BuiltinDeck())
	slices.SortStableFunc(deck, func(a, b tuning.Card) int { return len(b.Text) + 5*len(b.Title) - len(a.Text) - 5*len(a.Title) })
	for _, card := range deck {
		more := append(slices.Clone(names), card.Name)
		if _, err := tuning.Stock().WithCards(more); err == nil && !card.Rare && card.Socket() == "" {
			names = more
		}
	}
	if len(names) != tuning.MaxStack {
		t.Fatalf("only %d cards go together", len(names))
	}
	return names
}

func TestTheGauntletsScreensFitEveryDevice(t *testing.T) {
	t.Run("with the most cards", func(t *testing.T) {
		state := runAt(gauntlet.Length-1, mostCards(t)...)
		state.Setup = gauntlet.Setup{Seed: 1<<64 - 1, Tier: gauntlet.TopTier}
		state.Totals.Kills = 12_345
		state.Totals.Bullets.PlayerPeak = 23_456
		store := saveHolding(t, state)
		store.RecordWin(gauntlet.TopTier)
		store.NoteRun(save.Board{Assisted: true}, save.RunBest{Rooms: gauntlet.Length, Seconds: 754, Bullets: 12_345})
		p := returningPlayer(t, store, "-speed", "30")
		p.choose("The Gauntlet")
		p.checkLayout("gauntlet")
		p.choose("Continue")
		p.tap(ebiten.KeyEscape)
		p.checkLayout("pause")
		p.choose("Resume")
		p.giveUp()
		p.checkLayout("run over")
		p.choose("Flags and files")
		p.checkLayout("list")
		p.choose("Back")
		p.choose("Your build")
		p.checkLayout("build")
	})
	t.Run("with none", func(t *testing.T) {
		p := newPlayer(t)
		p.choose("The Gauntlet")
		p.checkLayout("gauntlet")
		p.choose("New run")
		p.giveUp()
		p.checkLayout("run over")
	})
	t.Run("after a win", func(t *testing.T) {
		p := winning(t)
		p.finishMeasuring()
		p.checkLayout("run over")
	})
}

func TestAScreenshotDoesNotWaitForAScriptThatOutlastsItsRun(t *testing.T) {
	dir := t.TempDir()
	for screen, args := range map[string][]string{
		"run over": {"-level", level.Gauntlet, "-script", writeFile(t, filepath.Join(dir, "still.txt"), "100000")},
		"results":  {"-level", writeMap(t, dir, "a.tmx", "", ""), "-script", writeFile(t, filepath.Join(dir, "right.txt"), "100000 right")},
	} {
		p := playerWith(t, Config{Store: save.InMemory(), Unwatched: true}, args...)
		p.holdUntil(screen)
		if !p.Done() {
			t.Errorf("the game waits for ever at %q", screen)
		}
	}
}
