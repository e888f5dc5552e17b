package screens

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/assist"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/save"
)

func (p player) assist(a assist.Assists) {
	p.Options.Assists = a
	p.preferences.save()
}

func TestAssistsAreOfferedAfterADeathAndInMenusAndLeadBack(t *testing.T) {
	p := onFloor(t, 6, "")
	p.holdUntil("death", ebiten.KeyArrowRight)
	p.hold(aSecond)
	p.tap(ebiten.KeyArrowDown)
	p.sees("assists")
	p.tap(ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowLeft, ebiten.KeyArrowRight)
	p.choose("No damage")
	p.choose("Help with aim")
	p.choose("Back")
	p.sees("death")
	if got, want := p.store.Options().Assists, (assist.Assists{Slowdown: 20, NoDamage: true, Aim: true}); got != want {
		t.Errorf("saved %+v, want %+v", got, want)
	}
	p.hold(aSecond)
	p.press("Assists")
	p.sees("assists")

	for _, from := range []string{"pause", "options"} {
		p.show(from)
		p.choose("Assists")
		p.sees("assists")
		p.choose("Back")
		p.sees(from)
	}
}

func TestAnAssistedRunIsSlowerUnharmedAndReplays(t *testing.T) {
	dir := t.TempDir()
	recording, flyer := filepath.Join(dir, "run.replay"), `<object type="flyer" x="200" y="40"/>`
	p := newPlayer(t, "-level", writeFile(t, filepath.Join(dir, "pit.tmx"), floorMap(6, flyer)), "-record", recording)
	p.Options.Shake = false
	p.hold(10)
	p.assist(assist.Assists{Slowdown: 50, NoDamage: true, HeldFire: true, Aim: true})
	p.hold(8*aSecond, ebiten.KeyArrowRight)
	if s := p.world().Score(); p.world().Tick() != 10+4*aSecond || s.Deaths != 0 || s.Kills != 1 {
		t.Errorf("after %d steps the score is %+v", p.world().Tick(), s)
	}
	played := p.session.Run.Summary()
	showTitle(p.app)

	viewer := newPlayer(t, "-replay", recording)
	viewer.assist(assist.Assists{Slowdown: 50, HeldFire: true}) // a viewer's own change nothing
	viewer.hold(played.Ticks + aSecond)
	if got := viewer.replay.Viewer.Summary(); got != played || !got.NoDamage {
		t.Errorf("the replay ended as %+v, and the run as %+v", got, played)
	}
}

func TestAnAssistedWinEarnsAllButIsKeptApart(t *testing.T) {
	gold := `<properties><property name="gold" value="60"/></properties><objectgroup>`
	p := newPlayer(t, "-level", writeFile(t, filepath.Join(t.TempDir(), "a.tmx"), strings.Replace(floorMap(20, ""), "<objectgroup>", gold, 1)))
	name := p.session.Records.Layout()
	p.assist(assist.Assists{Aim: true})
	p.hold(1)
	p.assist(assist.Assists{}) // too late
	p.holdUntil("results", ebiten.KeyArrowRight)
	_, unassisted := p.store.BestTime(name)
	if f := p.levels.Feats(name); !f.Won || !f.Assisted || unassisted || !medal.Of(&p.session.Run.Level().Card, f)[medal.Time].Best() {
		t.Errorf("the feats are %+v; won unassisted: %v", f, unassisted)
	}

	p.hold(aSecond)
	p.choose("Play again")
	p.holdUntil("results", ebiten.KeyArrowRight)
	if _, kept := p.store.BestTime(save.Level{Name: name.Name, Layout: name.Layout, Assisted: true}); p.levels.Feats(name).Assisted || !kept {
		t.Errorf("after a quicker win with none, the feats are %+v", p.levels.Feats(name))
	}
}

func TestAnAssistedDistanceIsKeptApart(t *testing.T) {
	p := newPlayer(t, "-level", level.Endless)
	p.assist(assist.Assists{NoDamage: true})
	p.hold(2*aSecond, ebiten.KeyArrowRight)
	p.tap(ebiten.KeyEscape)
	if stop := p.levels.Stop(p.session.Run.Level().Card); p.store.BestDistance() != 0 || stop.Distance < 15 || !stop.Assisted {
		t.Errorf("the best is %g m, and the map shows %g m", p.store.BestDistance(), stop.Distance)
	}
}
