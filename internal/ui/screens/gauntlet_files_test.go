package screens

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/save"
)

// ownRoom returns an arena of any world, which is cleared by running to the right.
func ownRoom() string {
	const properties = `<properties><property name="room" value="arena"/></properties>`
	return strings.Replace(floorMap(20, `<object type="exit" x="200" y="128"/>`), "<objectgroup>", properties+"<objectgroup>", 1)
}

const ownCard = `
[card.hornet]
title = "Hornet"
text = "Five stings."
family = "volley"
add.count = 4
`

func TestDroppedRoomsAndCardsJoinTheNextRunWhichSetsNoRecord(t *testing.T) {
	p := newPlayer(t)
	p.drop("yard.tmx", ownRoom())
	p.reads("next new run", "yard.tmx")
	p.drop("mine.toml", ownCard)
	p.reads("next new run", "mine.toml")
	p.chooseInGauntlet("New run")
	p.reads("sets no record")
	if room := p.session.Run.Level().Name; room != "yard" {
		t.Fatalf("the run opens in %s", room)
	}
	p.playOut()
	if offer := p.state().Offer; !slices.Contains(offer, "hornet") {
		t.Errorf("the offer is %q", offer)
	}
	p.giveUp()
	p.shows("sets no record")
	if best := p.store.RunBest(save.Board{}); best != (save.RunBest{}) {
		t.Errorf("the best is %+v", best)
	}
}

func TestTheFolderBesideTheSaveJoinsOnlyNewRunsThatAskForIt(t *testing.T) {
	t.Setenv("KNIFERUNNER_HOME", t.TempDir())
	store := save.Open(func(err error) { t.Error(err) })
	if err := os.Mkdir(store.RoomFolder(), 0o700); err != nil {
		t.Fatal(err)
	}
	p := returningPlayer(t, store)
	wantOwnRoom := func(row string, want bool) {
		t.Helper()
		p.chooseInGauntlet(row)
		if isOwn := !level.IsBuiltIn(p.session.Run.Level().Source); isOwn != want || p.savedRun().Custom != want {
			t.Errorf("%s opens in %s, and is custom: %v", row, p.session.Run.Level().Source, p.savedRun().Custom)
		}
		p.chooseInPause("Save and quit")
	}
	wantOwnRoom("New run", false)
	writeFile(t, filepath.Join(store.RoomFolder(), "yard.tmx"), ownRoom())
	wantOwnRoom("Continue", false)
	wantOwnRoom("Today's run", false)
	wantOwnRoom("New run", true)
	p.chooseInGauntlet("Your own files")
	wantOwnRoom("Continue", true)
	wantOwnRoom("New run", false)
}

func TestTuningFlagsComeOnlyIntoTheNewRunThatTheyWereGivenFor(t *testing.T) {
	p := returningPlayer(t, saveHolding(t, runAt(0)), "-level", level.Gauntlet, "-speed", "40")
	p.chooseInGauntlet("Continue")
	p.holds(25, "knife")
	p.giveUp()
	p.choose("Again")
	p.holds(40, "knife")

	p = p.comeBack()
	p.chooseInGauntlet("Continue")
	if p.runkeeper().Unranked() == "" {
		t.Error("a tuned run keeps records once it is taken up without its flags")
	}

	p = newPlayer(t, "-level", level.Range, "-speed", "40")
	p.chooseInPause("Quit to title")
	p.chooseInGauntlet("New run")
	p.holds(25, "knife")
}

func TestAWeaponFileThatIsDroppedInARunLeavesItSaved(t *testing.T) {
	p := continuing(t, runAt(4))
	p.drop("w.toml", "knife.speed = 9")
	if p.session.Bench == nil || p.savedRun().Rooms != 4 {
		t.Errorf("the player is in %s, and the saved run has %d rooms", p.session.Run.Source(), p.savedRun().Rooms)
	}
}
