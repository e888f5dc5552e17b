package screens

import (
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/run"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/test/testenv"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/scene"
	"kniferunner/world"
)

func (p player) cardsOnOffer() (cards []level.Card) {
	for _, region := range p.levels.Regions() {
		for _, stop := range region.Stops {
			cards = append(cards, stop.Card)
		}
	}
	return cards
}

func TestEveryLevelOnOfferStartsUnderItsOwnTitle(t *testing.T) {
	testenv.Slow(t)
	p := newPlayer(t)
	p.choose("Play")
	for _, card := range p.cardsOnOffer() {
		p.goTo(card.Source)
		p.tap(ebiten.KeyEnter)
		p.sees("play")
		if s := p.Status(); s.Screen != "play" || s.Run.Level != card.Name {
			t.Errorf("%q has the status %+v", card.Title, s)
		}
		if l := p.session.Run.Level(); l.Card != card {
			t.Errorf("%+v starts %+v", card, l.Card)
		}
		p.tap(ebiten.KeyEscape)
		p.choose("World map")
	}
	p.tap(ebiten.KeyEscape)
	p.choose("Quit")
	if !p.Done() {
		t.Error("Quit did not end the game")
	}
}

func TestLosingFocusPausesAndPlayResumesWithNothingHeld(t *testing.T) {
	p := onFloor(t, 20, "")
	p.hold(5)
	for range 3 { // back and forth: only a choice leaves the pause
		p.Tick(&controls.Snapshot{Unfocused: true})
		p.hold(2)
		p.sees("pause")
	}
	if tick := p.world().Tick(); tick != 5 {
		t.Errorf("the world is at tick %d, want 5", tick)
	}
	p.hold(30, ebiten.KeySpace) // which chooses Resume, and is also Fire
	p.sees("play")
	if shots := p.world().Score().Shots; shots != 0 {
		t.Errorf("the key that resumed fired %d shots", shots)
	}
}

func TestARunThatPlaysItselfGoesOnWithoutFocus(t *testing.T) {
	p := newPlayer(t, "-autopilot")
	p.hold(1)
	p.Tick(&controls.Snapshot{Unfocused: true})
	p.sees("play")
	p.tap(ebiten.KeyEscape)
	p.sees("pause")
}

func TestAfterADeathOneKeyRetriesAndAnotherRestarts(t *testing.T) {
	p := onFloor(t, 10, `<object type="checkpoint" x="96" y="128"/>`)
	for _, step := range []struct {
		key ebiten.Key
		x   float64
	}{{ebiten.KeyEnter, 6}, {ebiten.KeyR, 2}} {
		p.holdUntil("death", ebiten.KeyArrowRight)
		p.hold(controls.RestartTicks, step.key)
		p.sees("play")
		if x := p.world().Player().Position.X; p.world().Outcome() != world.Playing || x < step.x-0.1 || x > step.x+0.1 {
			t.Errorf("%v left the player %s at x = %v, want playing at %v", step.key, p.world().Outcome(), x, step.x)
		}
	}
}

func TestOnlyAPersonWithUntunedWeaponsInABuiltInLevelIsRanked(t *testing.T) {
	for args, want := range map[string]bool{
		"-level meadow": true, "-level endless -seed 5": true, "-level range": false, "-autopilot": false,
		"-level meadow -damage 99": false, "-level meadow -weapon bolt": false, "-level meadow -start 20,12": false,
	} {
		if got := newPlayer(t, strings.Fields(args)...).ranked(); got != want {
			t.Errorf("%s: ranked is %v", args, got)
		}
	}
	p := onFloor(t, 20, "") // a file that is also called meadow
	p.holdUntil("results", ebiten.KeyArrowRight)
	if best, won := p.store.BestTime(save.Level{Name: "meadow", Layout: p.session.Run.Level().Layout}); won || p.focused() != "Play again" {
		t.Errorf("a file set the best time %v, and offers %q", best, p.rows())
	}
}

func TestAnEndlessRunEndsInItsDistance(t *testing.T) {
	p := newPlayer(t, "-level", "endless")
	p.hold(30, ebiten.KeyArrowRight)
	p.holdUntil("results")
	if best, ran := p.store.BestDistance(), p.world().Score().Distance; best < 3 || best > ran+0.1 || !p.session.Records.NewBest {
		t.Errorf("the best is %v m after a first run of %v m", best, ran)
	}
}

func TestTheStoryLeadsFromLevelToLevelToTheEnding(t *testing.T) {
	campaign, err := level.Campaign()
	if err != nil {
		t.Fatal(err)
	}
	for i, card := range campaign {
		name, next := card.Name, ""
		if i+1 < len(campaign) {
			next = campaign[i+1].Name
			if campaign[i+1].World == card.World {
				continue // one step out of each world will do
			}
		}
		l, err := level.Load(name, level.Options{})
		if err != nil {
			t.Fatal(err)
		}
		exit := l.Rules.Things[slices.IndexFunc(l.Rules.Things, func(t world.Thing) bool { return t.Class == world.Exit })].Area
		p := newPlayer(t, "-level", name, "-start", fmt.Sprint(exit.Centre().X, ",", exit.Min.Y))
		p.holdUntil("results")
		p.tap(ebiten.KeyEnter) // too soon to be meant
		p.hold(deafTicks)
		p.sees("results")
		p.tap(ebiten.KeyEnter)
		if next == "" {
			p.sees("ending")
		} else if got := p.session.Run.Level().Name; got != next {
			t.Errorf("after %s comes %s, want %s", name, got, next)
		}
	}
}

func TestHitStopDelaysTheGameAndNeverChangesIt(t *testing.T) {
	const steps = 1500
	play := func(shake bool) (hash uint64, ticks int) {
		p := newPlayer(t, "-autopilot")
		for p.Options.Shake = shake; p.world().Tick() < steps; ticks++ {
			p.hold(1)
			if ticks%100 == 0 {
				p.draw(0.5)
			}
		}
		return p.world().Hash(), ticks
	}
	calm, calmTicks := play(false)
	shaken, shakenTicks := play(true)
	if calm != shaken || calmTicks != steps || shakenTicks <= steps {
		t.Errorf("calm: %x in %d ticks; with hit-stop: %x in %d", calm, calmTicks, shaken, shakenTicks)
	}
}

func TestAJumpTappedInAHitStopIsNotLost(t *testing.T) {
	p := onFloor(t, 20, "")
	p.session.HitStop = 4
	p.tap(ebiten.KeyArrowUp)
	p.hold(4)
	if p.world().Player().Grounded {
		t.Error("the player did not jump")
	}
}

func TestOptionsAndKeysAreSavedAndReset(t *testing.T) {
	p := newPlayer(t)
	usual := p.store.Options()
	p.choose("Options")
	for range 11 {
		p.tap(ebiten.KeyArrowLeft)
	}
	p.choose("Shake and hit-stop")
	p.choose("Change keys and pad buttons")
	p.choose(controls.Jump.String())
	p.sees("keys")
	p.tap(ebiten.KeyK, ebiten.KeyEscape)
	p.hold(1, ebiten.KeyAltLeft, ebiten.KeyEnter)
	p.hold(1)
	p.sees("options")
	if o := p.store.Options(); o.MusicVolume != 0 || o.Shake || !o.FullScreen || strings.Join(o.Keys["jump"], " ") != "K" {
		t.Errorf("saved %+v", o)
	}
	p.choose("Reset options and keys")
	p.choose("Yes, reset them")
	if o := p.store.Options(); o.MusicVolume != usual.MusicVolume || !o.Shake || p.Keys.Label(controls.Jump) != "Up" {
		t.Errorf("after a reset, saved %+v", o)
	}
}

func TestAFingerWorksTheMenusOfAnUprightWindow(t *testing.T) {
	p := newPlayer(t)
	p.takeUp(phone)
	for _, name := range []string{"Options", "Effects", "Back", "Play", "Play"} {
		p.hold(aSecond / 2)
		p.press(name)
	}
	p.sees("play")
	if got := p.Options.EffectsVolume; got != 0.5 {
		t.Errorf("a touch in the middle set the volume to %v", got)
	}
}

func TestSavingAFileChangesTheRunningGameUnlessItIsBad(t *testing.T) {
	dir := t.TempDir()
	config := writeFile(t, filepath.Join(dir, "w.toml"), "[knife]\nspeed = 30\n")
	floor := writeFile(t, filepath.Join(dir, "floor.tmx"), floorMap(20, ""))
	p := newPlayer(t, "-level", floor, "-config", config)
	save := func(path, text, notice string, speed float64, things int) {
		t.Helper()
		p.Notices.Dismiss()
		writeFile(t, path, text)
		for wait := time.Now(); !strings.Contains(p.Notices.Text(), notice) && time.Since(wait) < 10*time.Second; p.hold(1) {
			time.Sleep(time.Millisecond)
		}
		p.sees("play")
		coins := 0
		for _, thing := range p.session.Run.Level().Rules.Things {
			if thing.Class == world.Coin {
				coins++
			}
		}
		if got := p.world().InHand().Speed; !strings.Contains(p.Notices.Text(), notice) || got != speed || coins != things {
			t.Fatalf("notice %q, speed %v and %d coins; want %q, %v and %d", p.Notices.Text(), got, coins, notice, speed, things)
		}
	}
	save(config, "[knife]\nspeed = 40\n", "Weapons reloaded", 40, 0)
	save(config, "[knife]\nsped = 50\n", "w.toml:2", 40, 0)
	save(floor, floorMap(20, `<object type="coin" x="200" y="100"/>`), "w.toml:2", 40, 1)
	save(config, "[knife]\nspeed = 50\n", "Weapons reloaded", 50, 1)
	save(floor, "<map", "floor.tmx", 50, 1)
	save(floor, floorMap(20, ""), "Level reloaded", 50, 0)
}

func TestEveryKindOfEventButReclaimingIsHeard(t *testing.T) {
	for kind := world.Fired; kind <= world.Restarted; kind++ {
		heard := false
		for range scene.NewCast(&world.Level{}).Sounds(&frame.Frame{Events: []world.Event{{Kind: kind, Class: world.Boss}}}) {
			heard = true
		}
		if heard == (kind == world.Reclaimed) {
			t.Errorf("event %d: heard is %v", kind, heard)
		}
	}
}

func TestOurCodeAllocatesNothingInATickOrAFrame(t *testing.T) {
	testenv.Slow(t)
	count := func(name string, p player, ticks int) {
		var idle controls.Snapshot
		p.draw(1) // takes the map's pictures to the graphics card
		tally := garbage.Count(func() {
			for tick := range ticks {
				p.Tick(&idle)
				if tick%10 == 0 {
					p.draw(0.5)
				}
			}
		})
		t.Logf("%s: Ebitengine allocates %d times a frame", name, tally.Ebitengine/int64(ticks/10))
		if tally.Ours != 0 {
			t.Errorf("%s: %d allocations, at %v", name, tally.Ours, tally.Where)
		}
	}
	for _, name := range testenv.Sample(level.Names()) {
		p := newPlayer(t, "-level", name, "-autopilot")
		p.OverlayOpen = true
		p.hold(600)
		count(name, p, 200)
	}
	tuner := newPlayer(t, "-level", "range", "-weapon", "wasp") // whose path is foreseen again and again
	tuner.tap(ebiten.KeyL)
	tuner.hold(run.RewindTicks + 240) // The range's keyframes have all been saved once by then, and so have their size.
	count("a tuned weapon", tuner, 60)
	tuner.resize(image.Pt(720, 1280), 2)
	tuner.touch(image.Pt(-100, -100))
	count("the range on a phone", tuner, 20)
	tuner.press("Recipes")
	count("its recipes", tuner, 20)
	fight := onFloor(t, 20, `<object type="boss" x="240" y="64"/>`)
	fight.OverlayOpen = true
	fight.hold(120)
	count("the boss", fight, 200)
	if fight.world().Bullets().Counts().Fired == 0 {
		t.Error("the boss never fired")
	}
	p := onFloor(t, 20, `<object type="sign" x="40" y="128"><properties><property name="text" value="{jump} jumps"/></properties></object>`)
	count("plain shapes", p, 20)
	p.click(image.Pt(300, 100))
	count("aiming with the mouse", p, 20)
	for _, s := range []string{"pause", "results", "ending", "options", "keys", "confirm"} {
		p.show(s)
		if s == "results" {
			p.show("play")
			p.holdUntil(s, ebiten.KeyArrowRight)
		}
		count("a menu", p, 20)
	}
	p = newPlayer(t)
	count("the title", p, 20)
	p.choose("Play")
	count("the world map", p, 20)
	p.takeUp(phone)
	count("the world map, upright", p, 20)
	p = newPlayer(t, "-level", "meadow")
	p.takeUp(phone)
	p.Notices.Fail("Oh", errors.New("a notice"))
	count("a sign, upright", p, 20)
	p = onFloor(t, 6, "")
	p.takeUp(phone)
	p.holdUntil("death", ebiten.KeyArrowRight)
	p.hold(3 * aSecond)
	count("a death, upright", p, 20)
}
