package workbench

import (
	"image"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/link"
	"kniferunner/internal/play/run"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/weapon"
	"kniferunner/world"
)

func byName(weapons []weapon.Weapon) []weapon.Weapon {
	return slices.SortedFunc(slices.Values(weapons), func(a, b weapon.Weapon) int { return strings.Compare(a.Name, b.Name) })
}

// wantCards checks that the weapons are those that some cards make of the built-in ones.
func (u tuner) wantCards(after string, cards ...string) {
	u.t.Helper()
	want, err := tuning.Stock().WithCards(cards)
	check(u.t, err)
	if !slices.Equal(u.run.Cards(), cards) || !slices.Equal(byName(u.run.World().Weapons()), byName(want.Weapons)) {
		u.t.Errorf("after %s the cards are %q, want the weapons of %q", after, u.run.Cards(), cards)
	}
}

func (u tuner) clickOn(names ...string) {
	u.t.Helper()
	for _, name := range names {
		u.click(gui.Middle(u.area(name)))
	}
}

func TestKeysAddMoveAndRemoveCardsAndUndoTakesEachBack(t *testing.T) {
	u := newTuner(t)
	u.tap(ebiten.KeySemicolon, ebiten.KeyL, ebiten.KeyK, ebiten.KeyL, ebiten.KeyI, ebiten.KeyI, ebiten.KeyEnter)
	last := u.cards.deck[len(u.cards.deck)-1].Name
	u.wantCards("adding", "fan", "twins", last)
	u.tap(ebiten.KeyComma, ebiten.KeyComma, ebiten.KeyComma)
	u.wantCards("moving one past the front", last, "fan", "twins")
	u.tap(ebiten.KeyJ, ebiten.KeyK, ebiten.KeyPeriod, ebiten.KeyI, ebiten.KeyI, ebiten.KeyBackspace)
	u.wantCards("a move and a removal", "twins", "fan")
	u.tap(ebiten.KeyDelete)
	u.wantCards("a reset")
	u.tap(ebiten.KeyU, ebiten.KeyU)
	u.wantCards("undoing both", last, "twins", "fan")
	u.tap(slices.Repeat([]ebiten.Key{ebiten.KeyU}, 6)...)
	u.wantCards("undoing all")
	u.tap(ebiten.KeyY, ebiten.KeyY, ebiten.KeyY)
	u.wantCards("redoing three", "fan", "twins", last)
}

func TestAMouseAndAPadWorkTheCards(t *testing.T) {
	u := newTuner(t)
	u.clickOn("Cards", "Fan", "Seeker")
	for range u.cards.deckPages.pages() - 1 {
		u.tick(controls.Snapshot{Mouse: controls.Mouse{At: gui.Middle(u.area("next page")).Sub(image.Pt(200, 26)), Wheel: -1}})
	}
	u.clickOn("Blizzard", "2 Seeker", "Later", "1 Fan", "Remove")
	u.wantCards("clicks", "blizzard", "seeker")

	u = newTuner(t)
	u.push(padSelect, padUp, padRight, padA, padA, padDown, padA)
	u.wantCards("a pad has added two", "fan", "twins")
	u.push(padUp, padLeft, padA, padDown, padDown, padRight, padA)
	u.wantCards("it has moved the first", "twins", "fan")
	u.push(padRight, padA)
	u.wantCards("it has removed that", "twins")
}

func TestAFingerReadsACardBeforeItAddsIt(t *testing.T) {
	for _, size := range []image.Point{{360, 640}, {640, 360}} {
		u := newTuner(t).onPhone(size.X, size.Y)
		u.tapOn("Cards", "Twins")
		u.wantCards("one tap")
		if help := u.helpLabel(u.ui.Canvas).String(); help != "Twins: "+u.cards.deck[1].Text {
			t.Errorf("%v: the help is %q", size, help)
		}
		for _, names := range [][]string{{"Twins"}, {"Add card", "Next", "Back", "Add"}, {"Earlier"}} {
			u.tapOn(names...)
			u.hold(30) // A second tap so soon would be taken for a slip.
		}
		u.wantCards("taps", "fan", "twins")
		u.tapOn("2 Twins", "Remove")
		u.wantCards("a removal", "fan")
	}
}

func TestEveryCardsTitleAndTextFit(t *testing.T) {
	u := newTuner(t, "-card", "holy-water", "-card", "fan")
	c := u.ui.Canvas
	for _, size := range []image.Point{{}, {360, 640}, {412, 915}, {768, 1024}, {640, 360}, {844, 390}, {1024, 768}} {
		if size != (image.Point{}) { // The first is the dense layout.
			u.onPhone(size.X, size.Y)
		}
		u.list = cardList
		for i := range u.cards.deck {
			card := &u.cards.deck[i]
			u.cards.stack[1].Card = card
			for _, w := range []widget{{deckCard, i}, {stackCard, 1}} {
				u.goToCard(w)
				u.arrange()
				room := u.helpRoom().Size()
				if help := u.helpLabel(c).Fit(room).String(); !strings.HasSuffix(help, card.Text) {
					t.Errorf("%v: the help is cut to %q", size, help)
				}
				cell, _ := u.layout.Find(w)
				face, _ := u.drawCardFace(c, cell, card, gui.Plain, false)
				if c.Label().Text(card.Title).Fit(face.Size()).String() != card.Title {
					t.Errorf("%v: %s does not fit %v", size, card.Title, face.Size())
				}
			}
		}
	}
}

func TestNoTitleIsClippedBesideAPlaceOfTwoDigits(t *testing.T) {
	const place = 10
	u := newTuner(t, slices.Repeat([]string{"-card", "frost"}, stackCells)...)
	u.tap(ebiten.KeySemicolon)
	c, drawn := u.ui.Canvas, ""
	c.OnText = func(line draw.TextLine) { drawn = line.Text }
	defer func() { c.OnText = nil }() // Other tests share the canvas.
	for i := range u.cards.deck {
		card := &u.cards.deck[i]
		u.goToCard(widget{deckCard, i})
		u.arrange()
		cell, _ := u.layout.Find(widget{deckCard, i})
		u.drawDeckCard(c, cell)
		if drawn != card.Title {
			t.Errorf("the deck shows %s as %q", card.Title, drawn)
		}
		u.cards.stack[place-1].Card = card
		cell, _ = u.layout.Find(widget{stackCard, place - 1})
		u.drawStackCard(c, cell)
		if drawn != card.Title {
			t.Errorf("the stack shows %s as %q", card.Title, drawn)
		}
	}
}

func TestAChangeOfWeaponShowsItsOwnCardsAtOnce(t *testing.T) {
	u := newTuner(t, "-card", "fan", "-card", "fork")
	u.tap(ebiten.KeySemicolon, ebiten.KeyJ, ebiten.KeyK)
	u.hold(1, ebiten.KeyE)
	u.DrawPanel(u.ui.Canvas)
	if u.inHand.Name == "knife" || u.shows("Remove") {
		t.Errorf("the %s shows the knife's cards", u.inHand.Name)
	}
}

func TestAFullStackRefusesAnotherCard(t *testing.T) {
	u := newTuner(t, slices.Repeat([]string{"-card", "frost"}, tuning.MaxStack)...)
	u.tap(ebiten.KeySemicolon, ebiten.KeyL)
	if len(u.run.Cards()) != tuning.MaxStack || !u.message.bad {
		t.Errorf("there are %d cards, and the message is %+v", len(u.run.Cards()), u.message)
	}
}

func TestAPayloadIsNoWeaponToSwitchTo(t *testing.T) {
	stock := len(newTuner(t).arsenal)
	u := newTuner(t, "-card", "fork", "-card", "cluster.fan")
	u.tap(ebiten.KeyO)
	u.press(widget{recipe, slices.IndexFunc(u.recipes, func(r tuning.Recipe) bool { return r.Name == "Banana bomb" })})
	u.hold(2 * stock)
	u.Take("knife")
	u.hold(2 * stock)
	u.click(u.on("impact", 0))
	u.chooseTarget(1)
	if len(u.arsenal) != stock || u.inHand.Impact != "" {
		t.Errorf("the arsenal is %v", u.arsenal)
	}
}

func TestTheFiguresCountBurnsAndThinnedBullets(t *testing.T) {
	u := newTuner(t, "-delay", "500ms", "-damage", "1", "-burn", "8", "-stick", "0")
	u.hold(200, ebiten.KeySpace)
	if want := 2*1 + 8.0; math.Abs(u.meter.damageRate-want) > 1e-9 {
		t.Errorf("%v damage a second, want %v", u.meter.damageRate, want)
	}
	u = newTuner(t, "-count", "20", "-spread", "20", "-pool", "8", "-when-full", "thin")
	u.tap(ebiten.KeySpace)
	counts := u.bodies()
	if label := u.bodiesLabel(u.ui.Canvas).String(); counts.Live+counts.Thinned != 20 || !strings.HasSuffix(label, " thinned") {
		t.Errorf("after a shot of 20, the panel says %q", label)
	}
	u.tap(ebiten.KeyL)
	if label := u.bodiesLabel(u.ui.Canvas).String(); !strings.HasSuffix(label, " built") {
		t.Errorf("after a change, the panel says %q", label)
	}
}

func TestTheCardsAreLaidOutAndDrawnWithNoGarbage(t *testing.T) {
	for _, size := range []image.Point{{}, {360, 640}} {
		u := newTuner(t, "-card", "fork", "-card", "fan")
		if size != (image.Point{}) {
			u.onPhone(size.X, size.Y)
		}
		u.toggle(cardList)
		frame := func() {
			u.arrange()
			u.ui.Canvas.ClearPanes()
			u.DrawPanel(u.ui.Canvas)
		}
		frame()
		if tally := garbage.Count(frame); tally.Ours != 0 {
			t.Errorf("%v: there is garbage at %q", size, tally.Where)
		}
	}
}

// wantCopies checks that a link, the command line and a saved file each give the weapons and their cards again.
func (u tuner) wantCopies() {
	u.t.Helper()
	request, err := link.Parse(link.Query("range", u.run.Engine(), u.run.Loadout()))
	check(u.t, err)
	linked, err := request.Flags.Start("")
	check(u.t, err)
	file, err := u.run.SaveWeapons()
	check(u.t, err)
	for what, r := range map[string]*run.Run{
		"link":         linked,
		"command line": start(u.t, strings.Fields("-level range "+u.run.CommandLine())...),
		"file":         start(u.t, "-config", file, "-weapon", u.inHand.Name),
	} {
		if !slices.Equal(weapon.Chain(r.World().InHand(), r.World().Weapons()), u.chain) || !slices.Equal(r.Cards(), u.run.Cards()) {
			u.t.Errorf("the %s gives the cards %q, or other values than %s", what, r.Cards(), u.run.CommandLine())
		}
	}
}

func TestCardsAreInTheReplayTheLinkTheCommandLineAndTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	u := newTuner(t, "-record", "run.replay", "-speed", "30", "-card", "hive", "-card", "fork")
	u.hold(20, ebiten.KeySpace)
	u.tap(ebiten.KeyL, ebiten.KeySemicolon, ebiten.KeyBackspace, ebiten.KeyL)
	u.hold(20, ebiten.KeySpace)
	u.wantCopies()
	u.tap(ebiten.KeyComma)
	u.wantCopies()
	if files, _ := filepath.Glob("*.toml"); len(files) != 1 {
		t.Errorf("two saves made %q", files)
	}
	check(t, u.run.Close())
	replay := start(t, "-replay", "run.replay")
	for !replay.Ended() {
		replay.Do(world.Command{})
	}
	check(t, replay.Err())
	if replay.World().Hash() != u.run.World().Hash() {
		t.Error("the replay ends elsewhere")
	}
}

func TestTheStackFollowsItsFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "w.toml")
	check(t, os.WriteFile(path, []byte(`cards = ["fork"]`), 0o600))
	u := newTuner(t, "-config", path)
	u.tap(ebiten.KeySemicolon, ebiten.KeyL)
	save := func(text string) {
		check(t, os.WriteFile(path, []byte(text), 0o600))
		check(t, u.run.ReloadConfig())
		u.FollowWorld()
		u.Reloaded()
	}
	save("cards = ['fork']\n# a comment")
	u.wantCards("a save that changes no card", "fork", "fan")
	save(`cards = ["frost", "hive"]`)
	u.wantCards("a change of the list", "frost", "hive")
	save("")
	u.wantCards("its removal")
}

func TestWhateverIsPressedCanBeSharedAndUndone(t *testing.T) {
	t.Chdir(t.TempDir())
	for seed := range uint64(2) {
		random, u := rand.New(rand.NewPCG(seed, 0)), newTuner(t)
		if seed%2 == 1 {
			u.onPhone(360, 640)
		}
		for range 24 {
			u.hold(1)
			w := u.layout.Controls[random.IntN(len(u.layout.Controls))].ID
			switch roll := random.IntN(12); {
			case roll < 3 && u.list != cardList:
				w = showCards.widget()
			case roll == 3 && u.list == cardList:
				u.cards.picked = len(u.cards.deck) - 1 - random.IntN(12) // Most of these have sockets.
				w = addCard.widget()
			case roll == 4:
				w = widget{more, random.IntN(len(u.sliders))}
			case roll == 5 && u.list != cardList:
				w = widget{recipe, len(u.recipes) - 1 - random.IntN(10)}
			}
			// A slider can give one weapon the payload of another, and a link then has only their values.
			if isSocket := w.kind.ofParameter() && u.sliders[w.n].Group == "Sockets"; w != hide.widget() && !isSocket {
				u.press(w)
			}
			u.arrange()
			u.ui.Canvas.ClearPanes()
			u.DrawPanel(u.ui.Canvas)
		}
		u.hold(2 * len(u.arsenal))
		u.wantCopies()
		for range u.history.made {
			u.undo()
		}
		if !slices.Equal(u.run.World().Weapons(), tuning.Builtin()) || len(u.run.Loadout().Builds) > 0 {
			t.Errorf("seed %d: undoing all leaves %s, and says %q", seed, u.run.CommandLine(), u.message.text)
		}
	}
}
