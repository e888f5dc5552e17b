package screens

import (
	"image"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/save"
	"kniferunner/physics"
	"kniferunner/world"
)

// playTitleScene plays one round. It returns the pixels that the hero has been in, and counts the events.
func playTitleScene(t *testing.T) (trodden image.Rectangle, events map[world.EventKind]int) {
	t.Helper()
	demo, err := run.Demo(level.TitleScene, 0)
	if err != nil {
		t.Fatal(err)
	}
	events = map[world.EventKind]int{}
	for demo.World().Outcome() != world.Won {
		if demo.Ticks() > 30*physics.TicksPerSecond {
			t.Fatal("the round is not won in half a minute")
		}
		demo.Do(world.Command{})
		f := demo.Frame()
		feet := draw.NewCamera(f.View, f.View, 1).Fixed(f.Player.Feet())
		trodden = trodden.Union(draw.Box(feet.X, feet.Y-1, 1, 1))
		for _, e := range f.Events {
			events[e.Kind]++
		}
	}
	return trodden, events
}

func TestTheTitlesHeroDashesAndGathersAStorm(t *testing.T) {
	_, events := playTitleScene(t)
	if dashes, gathered := events[world.Dashed], events[world.Gathered]; dashes < 3 || gathered < 40 {
		t.Errorf("there were %d dashes and %d bullets gathered, want 3 and a knife's fill of 40", dashes, gathered)
	}
}

func TestTheTitlesMenuNeverHidesItsHero(t *testing.T) {
	trodden, _ := playTitleScene(t)
	p := newPlayer(t)
	p.sees("title")
	for _, d := range devices() {
		p.use(d)
		picture := draw.Fit(p.Window)
		floor := picture.Min.Y + trodden.Max.Y*picture.Dy()/draw.Height
		for _, target := range p.screens.top().targets() {
			if target.Area.Min.Y < floor {
				t.Errorf("on %+v, %q is at %v, above the hero's feet at row %d", d, target.Name, target.Area, floor)
			}
		}
	}
}

func TestTheTitleLeadsANewcomerToTheCampaignAndAnyoneElseToTheGauntlet(t *testing.T) {
	p := newPlayer(t)
	for range 2 {
		p.hold(aSecond / 2)
		p.tap(ebiten.KeyEnter)
	}
	p.sees("play")
	if got := p.Status().Run.Level; got != "orchard" {
		t.Errorf("two presses lead a newcomer to %s", got)
	}
	p.store.RecordTime(save.Level{Name: "orchard"}, time.Minute)
	showTitle(p.app)
	for range 2 {
		p.hold(aSecond / 2)
		p.tap(ebiten.KeyEnter)
	}
	p.sees("play")
	if p.session.Run.Gauntlet() == nil {
		t.Errorf("after a win they lead to %s", p.Status().Run.Level)
	}
}
