package screens

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/progress"
	"kniferunner/internal/ui/save"
	"kniferunner/world"
)

// runAt returns a run that has cleared some rooms and taken some cards.
func runAt(rooms int, cards ...string) gauntlet.State {
	state := gauntlet.Begin(gauntlet.Setup{Seed: 7})
	state.Rooms = rooms
	state.Cards = cards
	return state
}

// saveHolding returns a save with a run in it.
func saveHolding(t *testing.T, state gauntlet.State) *save.Store {
	t.Helper()
	text, err := json.Marshal(state)
	if err != nil {
		t.Fatal(err)
	}
	store := save.InMemory()
	store.SetRun(save.Run{Holder: "an earlier game", State: text})
	return store
}

// continuing returns a player who has taken a run up.
func continuing(t *testing.T, state gauntlet.State) player {
	t.Helper()
	p := returningPlayer(t, saveHolding(t, state))
	p.chooseInGauntlet("Continue")
	p.sees("play")
	return p
}

func (p player) chooseInGauntlet(row string) {
	p.t.Helper()
	if p.showing() == "title" {
		p.choose("The Gauntlet")
	}
	p.sees("gauntlet")
	p.choose(row)
}

func (p player) chooseInPause(row string) {
	p.t.Helper()
	p.hold(aSecond / 4)
	p.tap(ebiten.KeyEscape)
	p.sees("pause")
	p.choose(row)
}

func (p player) giveUp() {
	p.t.Helper()
	p.chooseInPause("Give up")
	p.choose("Yes, give up")
	p.awaitRunOver()
}

// awaitRunOver stands still until that screen shows, and then until it listens.
func (p player) awaitRunOver() {
	p.t.Helper()
	p.holdUntil("run over")
	p.hold(aSecond)
}

func (p player) state() gauntlet.State { return p.session.Run.Gauntlet().State() }

func (p player) savedRun() progress.Entry {
	p.t.Helper()
	entry, err := progress.SavedRun(p.store)
	if err != nil {
		p.t.Fatal(err)
	}
	return entry
}

func (p player) hasNoSavedRun() {
	p.t.Helper()
	if entry, err := progress.SavedRun(p.store); !errors.Is(err, progress.ErrNoRun) {
		p.t.Errorf("the save holds a run with %d rooms cleared (%v)", entry.Rooms, err)
	}
}

// getHurt stands still until something has hurt the player.
func (p player) getHurt() {
	p.t.Helper()
	before := p.world().Player().Health
	for range 60 * aSecond {
		p.hold(1)
		if p.world().Player().Health < before {
			return
		}
	}
	p.t.Fatal("nothing has hurt the player in a minute")
}

// playOut presses the autopilot's buttons as the player's own, until the run has left its present world
// or is decided. In a hall it takes the first choice.
func (p player) playOut() {
	p.t.Helper()
	r, w := p.session.Run, p.world()
	command := autopilot.Handicapped(autopilot.Handicap{}.Brawling()).Command
	if stage := r.Stage(); stage != nil && stage.Kind == level.Hall {
		command = func(w *world.World) world.Command { return gauntlet.Approach(w, stage.Choices[0].Area) }
	}
	for range 600 * aSecond {
		if r.World() != w || r.Decided() {
			return
		}
		p.session.HitStop = 0
		p.session.Step(command(w))
	}
	p.t.Fatalf("%s is not over after ten minutes", r.Level().Name)
}

// shows checks that some words are on the screen.
func (p player) shows(words ...string) {
	p.t.Helper()
	text := strings.Join(strings.Fields(p.written()), " ")
	for _, want := range words {
		if !strings.Contains(text, want) {
			p.t.Errorf("want %q in: %s", want, text)
		}
	}
}

// finishMeasuring waits for the figures of the end of a run.
func (p player) finishMeasuring() {
	for s := p.screens.top().(*runOverScreen); s.sheet.appraisal.measuring != nil; {
		p.hold(1)
	}
}
