package screens

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/save"
	"kniferunner/physics"
)

const sendRow, replyRow = "Send: Beat my run", "Send your run back"

// send chooses a row, and returns what that has put on the clipboard.
func (p player) send(row string) (copied string) {
	p.t.Helper()
	p.port = exchange.Open(nil, exchange.Desktop{Copy: func(text string) error {
		copied = text
		return nil
	}})
	p.choose(row)
	return copied
}

// invited returns a player who has just opened a link.
func invited(t *testing.T, store *save.Store, address string) player {
	t.Helper()
	request, err := link.Parse(address)
	if err != nil {
		t.Fatal(err)
	}
	config := ConfigOf(request)
	config.Store = store
	p := playerOf(t, config)
	p.sees("invitation")
	return p
}

func (p player) checkLayoutAndReturn(name string) {
	p.t.Helper()
	p.checkLayout(name)
	p.use(devices()[0])
}

func TestARunInAnOwnMapIsRacedJudgedAndSentBack(t *testing.T) {
	sender := newPlayer(t, "-level", writeMap(t, t.TempDir(), "a.tmx", "gold=3 throws=5 next=b", aCoin))
	sender.hold(aSecond)
	sender.win()
	theirs := sender.world().Score().Ticks

	p := invited(t, save.InMemory(), sender.send(sendRow))
	p.shows("Beat my run", fmt.Sprintf("0:%05.2f", float64(theirs)/aSecond))
	p.checkLayoutAndReturn("invitation")
	p.choose("Race")
	if name, ghost := p.ghostsName(), p.session.Scene.Ghost; name != "Friend" || ghost.At(aSecond).Feet.X > 2.2 || ghost.At(theirs).Feet.X < 19 {
		t.Errorf("the ghost %q goes from %v to %v", name, ghost.At(aSecond).Feet, ghost.At(theirs).Feet)
	}
	p.hold(2 * aSecond)
	p.win()
	p.shows(fmt.Sprintf("Your friend wins by %.2f s", float64(p.world().Score().Ticks-theirs)/aSecond))
	p.checkLayoutAndReturn("results")
	p.choose("Play again")
	p.win()
	p.shows("You win by")

	back := invited(t, sender.store, p.send(replyRow))
	if got := back.launcher.Challenge().Score.Ticks; got != p.world().Score().Ticks || !back.session.Records.FriendWasHere {
		t.Errorf("the reply has a run of %d ticks", got)
	}
}

func TestARaceHasTheSendersWeaponsAndSaysWhoHadAssists(t *testing.T) {
	file := writeMap(t, t.TempDir(), "a.tmx", "gold=3", "")
	for speed, flags := range map[float64][]string{25: nil, 40: {"-speed", "40"}} {
		sender := newPlayer(t, append(flags, "-level", file)...)
		sender.assist(assist.Assists{Aim: true})
		sender.win()
		store := save.InMemory()
		store.SetTuning("", "weapon=knife&set=knife.speed=99")
		before := store.Export()
		p := invited(t, store, sender.send(sendRow))
		p.shows("They played with assists")
		if got := p.world().InHand().Speed; got != speed || !bytes.Equal(store.Export(), before) {
			t.Errorf("the knife flies at %v, want %v; the save is %s", got, speed, store.Export())
		}
	}
}

func TestTheResultsOfferYourBestOnlyOnceItHasAGhost(t *testing.T) {
	const row = "Race your best"
	sender := newPlayer(t, "-level", writeMap(t, t.TempDir(), "a.tmx", "gold=3", ""))
	sender.win()
	address := sender.send(sendRow)
	for _, assisted := range []bool{true, false} { // An assisted win leaves no ghost.
		p := invited(t, save.InMemory(), address)
		p.choose("Race")
		p.assist(assist.Assists{Aim: assisted})
		p.win()
		if slices.Contains(p.rows(), row) == assisted {
			t.Errorf("with assists %v, the results offer %q", assisted, p.rows())
		}
	}
}

func TestTheResultsCountOneCoinInTheSingular(t *testing.T) {
	p := newPlayer(t, "-level", writeMap(t, t.TempDir(), "a.tmx", "", aCoin))
	p.win()
	want := []tile{{value: "1", name: "coin"}, {value: "0", name: "dashes"}}
	if got := newResultsSheet(p.app).tiles[:len(want)]; !slices.Equal(got, want) {
		t.Errorf("the tiles are %v", got)
	}
}

func TestARunThatAFriendCouldNotRepeatIsNotOffered(t *testing.T) {
	file := writeMap(t, t.TempDir(), "a.tmx", "gold=3", "")
	for _, flag := range []string{"-autopilot", "-start=10,2"} {
		p := newPlayer(t, "-level", file, flag)
		p.show("results")
		if slices.Contains(p.rows(), sendRow) {
			t.Errorf("with %s, the results offer %q", flag, p.rows())
		}
	}
}

func TestALevelThatHasChangedSinceHasNoGhostAndNoWinner(t *testing.T) {
	c := &challenge.Challenge{Score: challenge.Score{Ticks: 600}, Legs: []challenge.Leg{{Place: 1}}}
	address, err := link.Beat(link.Course{Source: level.Trial, Engine: physics.Swept}, c)
	if err != nil {
		t.Fatal(err)
	}
	p := invited(t, save.InMemory(), address)
	p.shows("has changed")
	p.choose("Race")
	p.show("results")
	p.shows("No winner", replyRow)
}

func TestAnEndlessRaceHasTheSendersRoadUntilAnotherLevelIsPlayed(t *testing.T) {
	sender := newPlayer(t, "-level", level.Endless)
	sender.hold(aSecond/2, ebiten.KeyArrowRight)
	sender.holdUntil("results")
	sender.hold(2 * aSecond)
	p := invited(t, save.InMemory(), sender.send(sendRow))
	p.choose("Race")
	p.holdUntil("results")
	p.shows(fmt.Sprintf("Your friend wins by %d m", int(sender.world().Score().Distance)-int(p.world().Score().Distance)))
	if p.session.Run.Seed() != sender.session.Run.Seed() {
		t.Error("the two have different seeds")
	}
	p.visit(level.Range)
	p.visit(level.Endless)
	if p.session.Records.Challenge != nil || p.session.Run.Seed() == sender.session.Run.Seed() {
		t.Error("the race goes on")
	}
}

func TestAGauntletIsRacedRoomByRoomAndCostsNoSavedRunUnasked(t *testing.T) {
	setup := gauntlet.Setup{Seed: 11, Tier: 1, Weapon: "darts", Locked: 2}
	sender := continuing(t, gauntlet.Begin(setup))
	sender.assist(assist.Assists{NoDamage: true})
	sender.playOut()
	sender.chooseInPause("Save and quit") // The first room's ghost must outlive this.
	sender.chooseInGauntlet("Continue")
	for sender.state().Step != gauntlet.InRoom {
		sender.playOut()
	}
	sender.hold(aSecond)
	sender.giveUp()
	address := sender.send(sendRow)

	store := saveHolding(t, runAt(0))
	before := store.Export()
	p := invited(t, store, address)
	p.shows("1 room", "tier 1", "darts")
	p.checkLayoutAndReturn("invitation")
	p.choose("Race")
	p.choose("No, keep it")
	if !bytes.Equal(store.Export(), before) {
		t.Errorf("the save has become %s", store.Export())
	}
	p.choose("Race")
	p.choose("Yes, start a new run")
	if p.state().Setup != setup || p.ghostsName() != "Friend" {
		t.Fatalf("the run is %+v, with the ghost %q", p.state().Setup, p.ghostsName())
	}
	p.assist(assist.Assists{NoDamage: true})
	p.playOut()
	if p.ghostsName() == "Friend" {
		t.Error("the ghost is in the hall")
	}
	p.leaveStage()

	p = invited(t, store, address) // The page has been loaded again.
	p.choose("Continue the race")
	for p.state().Step != gauntlet.InRoom {
		p.playOut()
	}
	if p.ghostsName() != "Friend" {
		t.Error("the second room has no ghost")
	}
	p.giveUp()
	p.shows(fmt.Sprintf("Their run: 1 room and %d foes, with assists", sender.runkeeper().Final.Kills), replyRow)
	p.finishMeasuring()
	p.checkLayoutAndReturn("run over")
	p.choose("Again")
	p.giveUp()
	p.shows("Your friend wins by 1 room")
}

func TestWithNoClipboardALinkIsPrintedAndSaved(t *testing.T) {
	p := newPlayer(t, "-level", writeMap(t, t.TempDir(), "a.tmx", "gold=3", ""))
	t.Chdir(t.TempDir())
	var terminal strings.Builder
	p.port = exchange.Open(&terminal, exchange.Desktop{Page: "https://example.com/", Copy: func(string) error { return errors.ErrUnsupported }})
	p.win()
	p.choose(sendRow)
	saved, err := os.ReadFile("link.txt")
	if err != nil || string(saved) != terminal.String() || !strings.HasPrefix(terminal.String(), "https://example.com/#map=") {
		t.Errorf("the terminal has %q, and the file %q, %v", &terminal, saved, err)
	}
}
