package screens

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/save"
)

const aCoin = `<object type="coin" x="100" y="128"/>`

// timedMap is the text of a level that keeps records.
func timedMap(objects string) string {
	return strings.Replace(floorMap(20, objects), "<objectgroup>", `<properties><property name="gold" value="2"/></properties><objectgroup>`, 1)
}

func TestOpenedLevelsGoByTheirContentAndNotTheirName(t *testing.T) {
	p := newPlayer(t)
	p.drop("mine.tmx", timedMap(""))
	p.win()
	fast := p.session.Records.Ghost.Ticks()

	p.drop("mine.tmx", timedMap(aCoin))
	if stop := p.levels.Stop(p.session.Run.Level().Card); stop.Won || p.session.Records.Ghost.Ticks() > 0 {
		t.Errorf("another level of the name has a ghost, or the records %+v", stop.Feats)
	}
	p.hold(aSecond)
	p.win()
	if !p.session.Records.NewBest {
		t.Error("its first win is no best")
	}

	for _, name := range []string{"mine.tmx", "renamed.tmx"} {
		p.drop(name, timedMap(""))
		if stop := p.levels.Stop(p.session.Run.Level().Card); !stop.Won || stop.Time > 2*time.Second || p.session.Records.Ghost.Ticks() != fast {
			t.Errorf("as %s, the first has a ghost of %d ticks, and %+v", name, p.session.Records.Ghost.Ticks(), stop.Feats)
		}
	}
}

func TestTheRecordsOfAnEarlierLayoutAreMarkedAndComeBackWithIt(t *testing.T) {
	dir := t.TempDir()
	file := writeMap(t, dir, "a.tmx", "gold=2", "")
	p := newPlayer(t, "-level", file)
	p.win()
	card, ghost := p.session.Run.Level().Card, p.session.Records.Ghost.Ticks()
	fast := p.levels.Stop(card).Time

	writeMap(t, dir, "a.tmx", "gold=2", aCoin)
	if stop := p.levels.Stop(card); !stop.Won || stop.Time != fast || !strings.Contains(stop.Blurb, "earlier layout") {
		t.Errorf("the world map has %+v", stop)
	}
	p.visit(file)
	p.hold(aSecond)
	p.win()
	if stop := p.levels.Stop(card); stop.Time <= fast || !strings.Contains(stop.Blurb, fmt.Sprintf("earlier layout: 0:%05.2f", fast.Seconds())) {
		t.Errorf("after a slower win, the world map has %+v", stop)
	}

	writeMap(t, dir, "a.tmx", "gold=3 title=Again", "")
	p.visit(file)
	if s := p.session; p.levels.Stop(card).Time != fast || s.Records.Ghost.Ticks() != ghost || s.Records.GhostIsEarlier {
		t.Errorf("with the coin gone, the ghost takes %d ticks, and the best is %v", s.Records.Ghost.Ticks(), p.levels.Stop(card).Time)
	}
}

func TestAnOpenWorldMapShowsAnotherWindowsRecord(t *testing.T) {
	t.Setenv("KNIFERUNNER_HOME", t.TempDir())
	openSave := func() *save.Store { return save.Open(func(err error) { t.Error(err) }) }
	p := returningPlayer(t, openSave())
	p.choose("Play")
	shown := p.worldMap.Selected().Source
	layout, err := level.ReadLayout(level.Bundle{}, shown)
	if err != nil {
		t.Fatal(err)
	}
	p.Tick(&controls.Snapshot{Unfocused: true})
	openSave().RecordTime(save.Level{Name: shown, Layout: layout}, time.Minute)
	p.hold(1)
	if stop := p.worldMap.Selected(); stop.Source != shown || stop.Time != time.Minute {
		t.Errorf("the world map shows %+v", stop)
	}
}

func TestADistanceIsANewBestOnlyAmongItsOwnKind(t *testing.T) {
	for assistedBest, want := range map[float64]bool{83: false, 1: true} {
		p := newPlayer(t, "-level", level.Endless, "-seed", "1")
		p.store.RecordAssistedDistance(assistedBest)
		p.hold(aSecond/2, ebiten.KeyArrowRight)
		p.tap(ebiten.KeyEscape) // which records a best with no assists
		p.assist(assist.Assists{Aim: true})
		p.choose("Resume")
		p.holdUntil("results")
		if far := p.world().Score().Distance; p.session.Records.NewBest != want || far >= 83 {
			t.Errorf("against %v m, %v m is a new best: %v", assistedBest, far, !want)
		}
	}
}
