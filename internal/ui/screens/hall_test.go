package screens

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/world"
)

// atCards is a run that has cleared a room, and has three cards and some coins to choose with.
func atCards() gauntlet.State {
	return gauntlet.State{Step: gauntlet.AtCards, Rooms: 1, Purse: 20, Wounds: 40, Offer: []string{"fan", "wildfire", "halo"}}
}

// resumeRun goes on with a run from a state, and waits until any cards have been dealt.
func (p player) resumeRun(state gauntlet.State) player {
	p.t.Helper()
	r, err := p.gauntlets.Start(state, false)
	if err != nil {
		p.t.Fatal(err)
	}
	p.enter(r)
	p.hold(aSecond)
	p.sees("play")
	return p
}

func (p player) stageOfRun() *frame.Stage { return p.session.Run.Stage() }

func (p player) wantCards(want string) {
	p.t.Helper()
	if got := string(p.stageOfRun().Cards); got != want {
		p.t.Fatalf("the player has the cards %q, want %q", got, want)
	}
}

// wordsDrawn returns the lines of a frame that are on the picture, and those that are on panes.
func (p player) wordsDrawn() (picture, panes string) {
	p.Canvas.OnText = func(line draw.TextLine) {
		if line.Layer == 0 {
			picture += line.Text + " "
		} else {
			panes += line.Text + " "
		}
	}
	p.draw(1)
	p.Canvas.OnText = nil
	return picture, panes
}

func TestAJumpTakesTheCardOverheadAndThePromptNamesThePlayersKey(t *testing.T) {
	p := newPlayer(t).resumeRun(atCards())
	if err := p.Keys.SetKeys(map[string][]string{"jump": {"K"}}); err != nil {
		t.Fatal(err)
	}
	if words, _ := p.wordsDrawn(); !strings.Contains(words, " K  jump to take") {
		t.Errorf("the hall says %q", words)
	}

	scene := p.session.Scene
	p.hold(aSecond, ebiten.KeyK)
	p.wantCards("wildfire")
	if p.session.Scene != scene {
		t.Error("the hall's scene has been made again")
	}
	if restarted := slices.ContainsFunc(p.world().Events(), func(e world.Event) bool { return e.Kind == world.Restarted }); restarted {
		t.Error("the choice is felt as a restart")
	}
}

func TestAClickSendsTheHeroToACardAndThrowsNothing(t *testing.T) {
	p := newPlayer(t).resumeRun(atCards())
	at := gui.Middle(p.area("Halo"))
	p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: at}})
	if words, _ := p.wordsDrawn(); !strings.Contains(words, "Click to take") {
		t.Errorf("with the mouse on a card, the hall says %q", words)
	}

	p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: at, Held: true, Struck: true}})
	for range 3 * aSecond {
		p.Tick(&controls.Snapshot{Mouse: controls.Mouse{At: at}})
	}
	p.wantCards("halo")
	if shots := p.session.Run.GauntletTotals().Shots; shots != 0 {
		t.Errorf("the click threw %d", shots)
	}
}

func TestAKeyCallsTheHeroBackFromAChoice(t *testing.T) {
	p := newPlayer(t).resumeRun(atCards())
	p.press("Halo")
	p.tap(ebiten.KeyArrowLeft)
	p.hold(3 * aSecond)
	p.wantCards("")
}

func TestATapOnWhatIsTooDearSaysSoAndTakesNothing(t *testing.T) {
	p := newPlayer(t).resumeRun(gauntlet.State{Step: gauntlet.AtDoors, Rooms: 1, Purse: 13})
	hall := p.world()
	p.press("Heart")
	p.hold(3 * aSecond)
	if words, _ := p.wordsDrawn(); p.world() != hall || !strings.Contains(words, "You need 1 more coin") {
		t.Errorf("the hall says %q", words)
	}
}

func TestEveryChoiceCanBeReadAndTappedOnEveryDevice(t *testing.T) {
	for _, d := range devices() {
		p := newPlayer(t)
		p.use(d)
		p.resumeRun(atCards())
		for _, tapped := range []string{"Fan", "Bandage"} {
			if faults := slices.Concat(p.textFaults(), p.coveredChoices()); len(faults) > 0 {
				t.Errorf("on %v: %q", d, faults)
			}
			p.press(tapped)
			p.hold(4 * aSecond)
			p.sees("play")
		}
		p.wantCards("fan")
		if health := p.world().Player().Health; health != 95 {
			t.Errorf("on %v the bandage has left %g health", d, health)
		}
	}
}

// coveredChoices lists those that a touch button lies on.
func (p player) coveredChoices() (faults []string) {
	for _, choice := range p.stageOfRun().Choices {
		for _, button := range p.Keys.TouchButtons() {
			if button.Rect.Overlaps(p.area(choice.Title)) {
				faults = append(faults, button.Sprite+" covers "+choice.Title)
			}
		}
	}
	return faults
}

func TestAnUprightPhoneListsTheCardsBelowThePictureToBeTapped(t *testing.T) {
	p := newPlayer(t)
	p.use(device{image.Pt(390, 844), 3, true})
	p.resumeRun(atCards())
	_, listed := p.wordsDrawn()
	for _, card := range p.stageOfRun().Choices[:3] {
		if !strings.Contains(listed, card.Text) {
			t.Errorf("%q is not in the list %q", card.Text, listed)
		}
	}

	pane, _ := p.session.CaptionPane()
	p.touch(pane.At.Min.Add(image.Pt(pane.At.Dx()/2, 90))) // That is in the first row.
	p.hold(3 * aSecond)
	p.wantCards("fan")
}

func TestNoAssistTakesACardUnasked(t *testing.T) {
	p := newPlayer(t)
	p.Options.Assists.Aim = true
	p.Options.Assists.Rewind = true
	p.resumeRun(atCards())
	p.hold(2*aSecond, ebiten.KeySpace)
	p.wantCards("")

	p.hold(5, p.keyOf("rewind"))
	if p.session.Rewinding() {
		t.Error("a hall is being rewound")
	}
}

func (p player) keyOf(action string) (key ebiten.Key) {
	p.t.Helper()
	if err := key.UnmarshalText([]byte(p.Keys.Keys()[action][0])); err != nil {
		p.t.Fatal(err)
	}
	return key
}

func TestARoomCanBeRewoundButNotRestarted(t *testing.T) {
	p := newPlayer(t)
	p.Options.Assists.Rewind = true
	p.resumeRun(gauntlet.State{Step: gauntlet.InRoom, Purse: 77})

	p.hold(aSecond/4, p.keyOf("rewind"))
	if words, _ := p.wordsDrawn(); !p.session.Rewinding() || !strings.Contains(words, "77") {
		t.Errorf("in a rewind the purse is not among %q", words)
	}
	p.hold(2)
	rewoundTo := p.world().Tick()
	if rewoundTo >= aSecond {
		t.Errorf("the room is at tick %d", rewoundTo)
	}

	p.hold(aSecond/4, p.keyOf("restart"))
	if words, _ := p.wordsDrawn(); strings.Contains(words, "restart") {
		t.Errorf("the room says %q", words)
	}
}

func TestAReplayShowsTheHallAndTheRunsFigures(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.replay")
	p := newPlayer(t, "-record", path).resumeRun(atCards())
	p.press("Fan")
	p.hold(3 * aSecond)
	p.leaveStage()

	p = newPlayer(t, "-replay", path)
	for _, want := range []string{"Wildfire", "Bandage"} {
		p.hold(aSecond)
		if words, _ := p.wordsDrawn(); !strings.Contains(words, want) || !strings.Contains(words, "60/100") {
			t.Errorf("%q is not among %q", want, words)
		}
		p.hold(aSecond)
	}
}

func TestAThrowThatIsHeldFromTheRoomTakesNoCard(t *testing.T) {
	p := newPlayer(t)
	p.drop("walk.tmx", ownRoom())
	r, err := p.gauntlets.Start(runAt(0), true)
	if err != nil {
		t.Fatal(err)
	}
	p.enter(r)
	overhead := controls.Mouse{At: image.Pt(p.Window.X/2, p.Window.Y/4), Held: true, Struck: true}
	p.Tick(&controls.Snapshot{Mouse: overhead})
	overhead.Struck = false
	for i := 0; i < 30*aSecond && p.stageOfRun().Rooms == 0; i++ {
		p.Tick(&controls.Snapshot{Mouse: overhead, Held: []ebiten.Key{ebiten.KeyArrowRight}})
	}
	for range 3 * aSecond {
		p.Tick(&controls.Snapshot{Mouse: overhead})
	}
	if step := p.state().Step; step != gauntlet.AtCards {
		t.Errorf("the run is at the %s, with the cards %q", step, p.stageOfRun().Cards)
	}
}

func TestAThrowUpTakesOneChoiceHoweverLongItIsHeld(t *testing.T) {
	p := newPlayer(t).resumeRun(atCards())
	p.hold(4*aSecond, p.keyOf("aim"), ebiten.KeyArrowUp, ebiten.KeySpace)
	p.wantCards("wildfire")
	if purse := p.state().Purse; purse != atCards().Purse {
		t.Errorf("the purse has gone from %d to %d", atCards().Purse, purse)
	}
}
