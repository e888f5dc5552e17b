package screens

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/medal"
	"kniferunner/internal/ui/scene"
	"kniferunner/internal/ui/sound"
)

// writeMap writes a floor of 20 m with properties, given as "name=value name=value".
func writeMap(t *testing.T, dir, name, properties, objects string) string {
	t.Helper()
	list := "<properties>"
	for pair := range strings.FieldsSeq(properties) {
		key, value, _ := strings.Cut(pair, "=")
		list += fmt.Sprintf(`<property name=%q value=%q/>`, key, value)
	}
	return writeFile(t, filepath.Join(dir, name), strings.Replace(floorMap(20, objects), "<objectgroup>", list+"</properties><objectgroup>", 1))
}

// win runs to the right, and waits until the results listen.
func (p player) win() {
	p.t.Helper()
	p.holdUntil("results", ebiten.KeyArrowRight)
	p.hold(2 * aSecond)
	p.sees("results")
}

// goTo walks the world map to a level.
func (p player) goTo(source string) {
	p.t.Helper()
	for _, way := range []ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyArrowLeft} {
		for before := ""; before != p.worldMap.Selected().Source; p.tap(way) {
			before = p.worldMap.Selected().Source
			if before == source {
				p.hold(aSecond / 2)
				p.sees("levels")
				return
			}
		}
	}
	p.t.Fatalf("%s is not on the world map", source)
}

func TestAFoldersMapsLeadToAnEndingAndAreOnTheWorldMap(t *testing.T) {
	dir := t.TempDir()
	first, last := writeMap(t, dir, "z.tmx", "next=A music=Gale", ""), writeMap(t, dir, "a.tmx", "world=caverns", "")
	p := newPlayer(t, "-level", first)
	for _, step := range []struct {
		song sound.Track
		row  string
	}{{sound.Gale, "Next level"}, {sound.Caverns, "Continue"}} {
		if got := scene.Song(p.session.Run.Frame(), &p.session.Run.Level().Card); got != step.song {
			t.Errorf("track %d plays, want %d", got, step.song)
		}
		p.win()
		p.choose(step.row)
	}
	p.sees("ending")
	if haul := p.screens.top().(*endingScreen).haul; haul.Won != 2 || haul.Levels != 2 {
		t.Errorf("the ending sums up %+v", haul)
	}
	p.choose("World map")
	if stop := p.worldMap.Selected(); stop.Source != last || !stop.Won {
		t.Errorf("the world map opens at %+v", stop)
	}
	p.goTo(first)
	p.tap(ebiten.KeyEnter)
	if p.Status().Run.Level != "z" {
		t.Errorf("the status is %+v", p.Status())
	}
}

func TestANextThatIsMissingOrLoopsIsExplainedWithTheResults(t *testing.T) {
	for next, want := range map[string]string{"gone": "no such map", "a": "never ends"} {
		p := newPlayer(t, "-level", writeMap(t, t.TempDir(), "a.tmx", "next="+next, ""))
		p.win()
		if !strings.Contains(p.Notices.Text(), want) || (p.focused() == "Next level") != (next == "a") {
			t.Errorf("%s: the notice is %q, and the menu %q", next, p.Notices.Text(), p.rows())
		}
	}
}

func TestEverySongThatAMapMayNameIsItsOwn(t *testing.T) {
	tracks := map[sound.Track]bool{}
	for _, name := range level.Songs() {
		tracks[sound.ForTheme(name)] = true
	}
	if len(tracks) != len(level.Songs()) {
		t.Errorf("%d songs have %d tracks", len(level.Songs()), len(tracks))
	}
}

func TestMedalsOfDifferentRunsAddUp(t *testing.T) {
	const things = `<object type="coin" x="100" y="128"/><object type="secret" x="8" y="128"/>`
	p := newPlayer(t, "-level", writeMap(t, t.TempDir(), "a.tmx", "gold=2 silver=9 throws=1", things))
	want := func(run, best, fresh string) {
		t.Helper()
		ranks := func(medals [medal.Kinds]medal.Medal) string {
			return fmt.Sprint(medals[0].Rank, medals[1].Rank, medals[2].Rank, medals[3].Rank)
		}
		now := medal.Of(&p.session.Run.Level().Card, p.session.Records.Feats)
		kept := medal.Of(&p.session.Run.Level().Card, p.levels.Feats(p.session.Records.Layout()))
		if got := fmt.Sprint(p.session.Records.NewMedals); ranks(now) != run || ranks(kept) != best || got != fresh {
			t.Errorf("this run has %s, the save %s, and new are %s; want %s, %s and %s", ranks(now), ranks(kept), got, run, best, fresh)
		}
	}
	p.hold(aSecond, ebiten.KeyArrowLeft, ebiten.KeySpace)
	p.tap(ebiten.KeyEscape)
	want("0 0 0 1", "0 0 0 1", "[false false false true]") // a secret needs no win
	p.choose("Resume")
	p.win()
	want("2 1 0 1", "2 1 0 1", "[true true false true]")
	p.choose("Play again")
	p.win() // 18 m at 10 m/s
	want("3 1 1 0", "3 1 1 1", "[true false true false]")
}

func TestTheGhostIsOfTheFastestWinInTheLevelAsItIsNow(t *testing.T) {
	dir := t.TempDir()
	file := writeMap(t, dir, "a.tmx", "gold=2", "")
	p := newPlayer(t, "-level", file)
	shown := func() int {
		p.draw(1)
		return p.session.Scene.Ghost.Ticks()
	}
	best := 0
	for _, dawdle := range []int{30, 1, 60} {
		if got := shown(); got > best || got < best-3 {
			t.Errorf("the ghost takes %d ticks, and the best run %d", got, best)
		}
		p.hold(dawdle)
		p.win()
		if dawdle < 60 {
			best = p.world().Score().Ticks
		}
		p.choose("Play again")
	}
	for _, on := range []bool{false, true} {
		p.show("options")
		p.choose("Ghost of your best run")
		if shown() > 0 != on || p.store.Options().Ghost != on {
			t.Errorf("switched to %v, the ghost takes %d ticks", on, shown())
		}
	}

	writeMap(t, dir, "a.tmx", "gold=2", `<object type="coin" x="100" y="128"/>`)
	p.playOrSay(file)
	if tag := p.session.Tag().Remark; shown() < best-3 || tag != "Ghost of an earlier layout" {
		t.Errorf("in the changed level, the ghost takes %d ticks and the game says %q", shown(), tag)
	}
	p.hold(aSecond)
	p.win()
	if shown() <= best || p.session.Records.GhostIsEarlier {
		t.Error("a slower win in the changed level left no ghost")
	}
}

func TestARunInWhichTheMapWasSavedSetsNoRecord(t *testing.T) {
	p := newPlayer(t, "-level", writeMap(t, t.TempDir(), "a.tmx", "gold=2", ""))
	p.hold(aSecond, ebiten.KeyArrowRight)
	if err := p.session.Run.ReloadLevel(); err != nil {
		t.Fatal(err)
	}
	p.win()
	if p.levels.Feats(p.session.Records.Layout()).Won {
		t.Error("half a run set a record")
	}
	p.choose("Play again")
	p.win()
	if !p.levels.Feats(p.session.Records.Layout()).Won {
		t.Error("a whole run set none")
	}
}

func TestARetryTakesOneTickAndKeepsTheWorld(t *testing.T) {
	p := onFloor(t, 10, "")
	p.holdUntil("death", ebiten.KeyArrowRight)
	before := p.world()
	p.hold(1, ebiten.KeyEnter)
	if p.showing() != "play" || p.world() != before || before.Player().Health == 0 {
		t.Errorf("a tick after Enter, the screen is %v", p.showing())
	}
}
