package screens

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/save"
	"kniferunner/world"
)

func TestTwoPressesStartAFirstRunAndOneStartsTheNext(t *testing.T) {
	p := newPlayer(t)
	p.choose("The Gauntlet")
	p.hold(aSecond / 2)
	p.tap(ebiten.KeyEnter)
	p.sees("play")
	first := p.session
	if locked := p.state().Locked; locked != len(gauntlet.Unlocks()) {
		t.Errorf("%d unlocks are still to be won, want all", locked)
	}
	p.giveUp()
	p.hasNoSavedRun()
	p.tap(ebiten.KeyEnter)
	p.sees("play")
	if p.session == first || p.savedRun().Seed != p.state().Seed {
		t.Error("no new run has begun and been saved")
	}
}

func TestARunSurvivesClosingTheGame(t *testing.T) {
	p := newPlayer(t, "-level", level.Gauntlet, "-seed", "3")
	p.assist(assist.Assists{NoDamage: true})
	p.playOut()
	if saved := p.savedRun(); saved.Rooms != 1 || saved.Step != gauntlet.AtCards {
		t.Fatalf("in the first hall the save has %d rooms, at the step %q", saved.Rooms, saved.Step)
	}
	p.playOut()
	p.playOut()
	room, cards := p.session.Run.Level().Name, p.state().Cards

	p = p.comeBack()
	p.choose("The Gauntlet")
	p.shows("room 2 of 15", "1 card", "Seed 3")
	p.choose("Continue")
	if p.session.Run.Level().Name != room || !slices.Equal(p.state().Cards, cards) {
		t.Errorf("the player has %q in %s, want %q in %s", p.state().Cards, p.session.Run.Level().Name, cards, room)
	}
}

func TestLeavingARoomIsNoCureAndDoesNotPutTheClockBack(t *testing.T) {
	for name, leave := range map[string]func(player){
		"closing":      func(p player) { p.comeBack() },
		"hiding a tab": func(p player) { p.SetHidden(true) },
		"losing focus": func(p player) { p.Tick(&controls.Snapshot{Unfocused: true}) },
	} {
		p := continuing(t, runAt(0))
		p.getHurt()
		p.hold(aSecond)
		health, ticks := p.world().Player().Health, p.session.Run.GauntletTotals().Ticks
		leave(p)

		p = returningPlayer(t, p.store)
		p.chooseInGauntlet("Continue")
		if got, now := p.world().Player().Health, p.session.Run.GauntletTotals().Ticks; got != health || now < ticks {
			t.Errorf("after %s the player has %v health at tick %d, want %v at %d", name, got, now, health, ticks)
		}
	}
}

func TestAWoundIsSavedEvenIfTheGameIsNeverClosed(t *testing.T) {
	p := continuing(t, runAt(0))
	p.getHurt()
	p.hold(3 * aSecond)
	if p.savedRun().Wounds == 0 {
		t.Error("the save has no wounds")
	}
}

// nearlyDead returns a run in its first room that any hit ends.
func nearlyDead(cards ...string) gauntlet.State {
	state := runAt(0, cards...)
	state.Wounds = 99
	return state
}

func TestADeathErasesTheRunAtOnceAndItsScreenComesWithinASecond(t *testing.T) {
	p := continuing(t, nearlyDead())
	p.getHurt()
	p.hasNoSavedRun()
	p.hold(aSecond)
	p.sees("run over")
	p = p.comeBack()
	p.hasNoSavedRun()
}

func TestARewoundDeathBringsTheSavedRunBackAsAssisted(t *testing.T) {
	p := continuing(t, nearlyDead())
	p.assist(assist.Assists{Rewind: true})
	p.holdUntil("death")
	p.hasNoSavedRun()
	p.hold(aSecond)
	p.hold(aSecond/2, ebiten.KeyB)
	p.hold(aSecond / 10)
	if p.world().Outcome() != world.Playing || !p.savedRun().Assisted {
		t.Errorf("the outcome is %v, and the save has %+v", p.world().Outcome(), p.savedRun())
	}
	p.holdUntil("death")
	p.hold(aSecond)
	p.tap(ebiten.KeyEnter)
	p.sees("run over")
	p.hasNoSavedRun()
}

func TestAnAssistMarksTheRestOfARun(t *testing.T) {
	p := continuing(t, runAt(0))
	p.assist(assist.Assists{NoDamage: true})
	p.playOut()
	p.assist(assist.Assists{})
	p.playOut()
	p = p.comeBack()
	p.chooseInGauntlet("Continue")
	p.giveUp()
	p.shows("assisted")
	if own, assisted := p.store.RunBest(save.Board{}), p.store.RunBest(save.Board{Assisted: true}); own.Rooms != 0 || assisted.Rooms != 1 {
		t.Errorf("the best is %+v, and the assisted one %+v", own, assisted)
	}
}

// winning returns a player who has just won a run, with an assist. Its last room is a short walk,
// which is passed off as a built-in one.
func winning(t *testing.T) player {
	t.Helper()
	p := newPlayer(t)
	p.drop("last.tmx", strings.Replace(ownRoom(), "arena", "boss", 1))
	entry := progress.Entry{State: runAt(gauntlet.Length-1, "twins", "fan", "lightning")}
	r, err := p.gauntlets.Start(entry.State, true)
	if err != nil {
		t.Fatal(err)
	}
	enterGauntlet(p.app, r, entry)
	p.assist(assist.Assists{NoDamage: true})
	p.holdUntil("run over", ebiten.KeyArrowRight)
	p.hold(2 * aSecond)
	return p
}

func TestAWinCountsOnceAndOpensAWeaponCardsAndATier(t *testing.T) {
	p := winning(t)
	p.shows("15/15", "New best", "You have opened the darts, 4 new cards and tier 1.")
	p.shows(minutes(int(p.store.RunBest(save.Board{Assisted: true}).Seconds * aSecond)))
	p.choose("Your build")
	p.choose("Back")
	p = p.comeBack()
	p.hasNoSavedRun()
	if best := p.store.RunBest(save.Board{Assisted: true}); p.store.Wins() != 1 || best.Seconds == 0 {
		t.Fatalf("there are %d wins, and the best is %+v", p.store.Wins(), best)
	}
	p.chooseInGauntlet("Starting weapon")
	p.choose("Tier")
	p.choose("New run")
	want := gauntlet.Setup{Seed: p.state().Seed, Tier: 1, Weapon: "darts", Locked: len(gauntlet.Unlocks()) - 1}
	if got := p.state().Setup; got != want || p.world().InHand().Name != "darts" {
		t.Errorf("the run is %+v, with the %s in hand; want %+v", got, p.world().InHand().Name, want)
	}
}

func TestNothingReplacesASavedRunUnasked(t *testing.T) {
	for _, args := range [][]string{{"-level", level.Gauntlet}, {"-daily"}, {"-level", level.Gauntlet, "-seed", "9"}} {
		p := returningPlayer(t, saveHolding(t, runAt(4)), args...)
		for _, row := range []string{"New run", "Today's run"} {
			p.chooseInGauntlet(row)
			p.choose("No, keep it")
		}
		p.choose("Continue")
		p.hold(aSecond / 4)
		p.hold(controls.RestartTicks+1, ebiten.KeyR)
		p.sees("confirm")
		if p.savedRun().Rooms != 4 {
			t.Errorf("with %q the saved run has gone", args)
		}
		p.choose("Yes, start a new run")
		p.sees("play")
		if best := p.store.RunBest(save.Board{}); p.savedRun().Rooms != 0 || best.Rooms != 4 {
			t.Errorf("with %q the save has %d rooms, and a best of %d", args, p.savedRun().Rooms, best.Rooms)
		}
	}
}

func TestASeedOrTheDailyRunHasEveryCardAndComesAgain(t *testing.T) {
	for _, args := range [][]string{{"-daily"}, {"-level", level.Gauntlet, "-seed", "9", "-tier", "2"}} {
		p := newPlayer(t, args...)
		first := p.state().Setup
		p.giveUp()
		p.choose("Again")
		if again := p.state().Setup; first.Locked != 0 || again != first {
			t.Errorf("%q gives %+v, and then %+v", args, first, again)
		}
	}
}

func TestTodaysRunHasABestOfItsOwn(t *testing.T) {
	state := runAt(3)
	state.Setup = todaysSetup()
	p := continuing(t, state)
	p.giveUp()
	p.choose("Quit to title")
	p.choose("The Gauntlet")
	p.shows("3 of 15 rooms")
	if best := p.store.RunBest(save.Board{}); best.Rooms != 0 {
		t.Errorf("tier 0 has the best %+v", best)
	}
}

func TestARunThatPlaysItselfLeavesTheSaveAlone(t *testing.T) {
	store := saveHolding(t, runAt(4))
	before := store.Export()
	p := returningPlayer(t, store, "-level", level.Gauntlet, "-autopilot", "-pick", "random")
	for p.state().Rooms == 0 && p.showing() == "play" {
		p.hold(1)
	}
	p.tap(ebiten.KeySpace)
	p.giveUp()
	p.shows("No records are kept")
	p.comeBack()
	if after := store.Export(); !bytes.Equal(before, after) {
		t.Errorf("the save has become:\n%s", after)
	}
}

func TestASavedRunThatCannotBePlayedSaysSoAndCostsNothingElse(t *testing.T) {
	for state, want := range map[string]string{
		`[1]`:                                 "damaged",
		`{"step": "room", "rooms": 99}`:       "damaged",
		`{"step": "nap"}`:                     "damaged",
		`{"step": "room", "cards": ["gone"]}`: "gone",
		`{"step": "room", "weapon": "gone"}`:  "gone",
		`{"step": "room", "tier": 9}`:         "tier 9",
	} {
		store := save.InMemory()
		store.RecordWin(0)
		store.SetRun(save.Run{State: []byte(state)})
		before := store.Export()
		p := returningPlayer(t, store)
		p.chooseInGauntlet("Continue")
		p.reads("Not continued", want)
		if !bytes.Equal(store.Export(), before) {
			t.Errorf("%s: the save has changed", state)
		}
		p.choose("New run")
		if p.showing() == "confirm" {
			p.choose("Yes, start a new run")
		}
		p.sees("play")
	}
}

func TestASecondWindowIsNoSecondLife(t *testing.T) {
	first := continuing(t, runAt(4))
	second := returningPlayer(t, first.store)
	second.chooseInGauntlet("Continue")
	second.giveUp()

	first.tap(ebiten.KeyEscape)
	first.reads("Another window")
	first.hasNoSavedRun()
	if slices.Contains(first.rows(), "Save and quit") || first.runkeeper().Unranked() == "" {
		t.Errorf("the first window still offers %q, or keeps records", first.rows())
	}
}

func TestARoomAloneIsAnOrdinaryLevelWithNoRecords(t *testing.T) {
	for _, kind := range []level.RoomKind{"arena", "chase"} {
		rooms, _ := gauntlet.BuiltInRooms()
		room := rooms[slices.IndexFunc(rooms, func(r gauntlet.Room) bool { return r.Room == kind })]
		p := newPlayer(t, "-level", room.Source)
		p.assist(assist.Assists{NoDamage: true})
		before := p.store.Export()
		p.playOut()
		p.holdUntil("results")
		p.shows("Level clear!")
		p.hold(aSecond)
		p.choose("World map")
		if !bytes.Equal(p.store.Export(), before) {
			t.Errorf("%s keeps records", room.Source)
		}
	}
}

func TestTheGamesSpeedSlowsARun(t *testing.T) {
	p := continuing(t, runAt(0))
	p.assist(assist.Assists{Slowdown: 50})
	if steps := p.stepsIn(aSecond); steps != aSecond/2 {
		t.Errorf("at half speed a second has %d steps", steps)
	}
}

func TestAWinCannotBeRewoundAndWonAgain(t *testing.T) {
	p := newPlayer(t)
	p.drop("last.tmx", strings.Replace(ownRoom(), "arena", "boss", 1))
	entry := progress.Entry{State: runAt(gauntlet.Length - 1)}
	r, err := p.gauntlets.Start(entry.State, true)
	if err != nil {
		t.Fatal(err)
	}
	enterGauntlet(p.app, r, entry)
	p.assist(assist.Assists{NoDamage: true, Rewind: true})
	for !r.Decided() {
		p.hold(1, ebiten.KeyArrowRight)
	}
	p.hold(aSecond/2, ebiten.KeyB)
	p.holdUntil("run over", ebiten.KeyArrowRight)
	if wins := p.store.Wins(); wins != 1 {
		t.Errorf("one run has made %d wins", wins)
	}
}

func TestARewoundDeathIsNoBestForItsOwnRunToBeat(t *testing.T) {
	state := nearlyDead()
	state.Rooms = 4 // A boss is sure to come for a player who stands still.
	p := continuing(t, state)
	p.assist(assist.Assists{Rewind: true})
	p.holdUntil("death")
	p.hold(aSecond)
	p.hold(aSecond/2, ebiten.KeyB)
	p.hold(aSecond / 10)
	p.holdUntil("death")
	p.hold(aSecond)
	p.tap(ebiten.KeyEnter)
	p.awaitRunOver()
	p.shows("New best")
}
