package workbench

import (
	"image"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/ui/gui"
	"kniferunner/weapon"
)

func TestUndoTakesBackADragOrARunOfStepsAtOnce(t *testing.T) {
	u := newTuner(t).onPhone(640, 360)
	u.tapOn("speed", "more speed", "more speed")
	u.hold(joinTicks)
	from := gui.Middle(u.area("dial"))
	rest := slices.Repeat([]image.Point{from.Add(image.Pt(50, 0))}, 2*joinTicks)
	u.touch(slices.Concat([]image.Point{from}, rest, []image.Point{from.Mul(2)})...)
	u.tapOn("Reset", "Undo")
	u.wantSpeed("undoing the reset", 120)
	u.tapOn("Undo")
	u.wantSpeed("undoing a drag that rested on its way", 27)
	u.tapOn("Undo", "Undo")
	u.wantSpeed("undoing two quick steps, and then nothing", 25)
	u.tapOn("More", "Redo")
	u.wantSpeed("a redo", 27)
	u.tapOn("Basics", "speed", "less speed", "More", "Redo")
	u.wantSpeed("a step, which leaves nothing to redo", 26)
}

func TestUndoGoesBackToItsWeaponAndKeepsWhatAFileHasChanged(t *testing.T) {
	u := newTuner(t)
	u.tap(ebiten.KeyK, ebiten.KeyL)
	edited := u.inHand
	edited.Damage = 77
	check(t, u.run.Retune([]weapon.Weapon{edited}))
	u.Reloaded()
	u.tap(ebiten.KeyE, ebiten.KeyE, ebiten.KeyU)
	u.hold(4)
	if u.inHand.Name != "knife" || u.inHand.Speed != 25 || u.inHand.Damage != 77 {
		t.Errorf("in hand is %+v", u.inHand)
	}
}

func TestEachRecipeGivesWhatItsFlagsGiveWhateverCameBeforeAndAllAreUndone(t *testing.T) {
	u := newTuner(t).onPhone(360, 640)
	u.tapOn("more delay", "Recipes")
	tuned := u.run.World().Weapons()
	for i, r := range tuning.Recipes() {
		if _, shows := u.layout.Find(widget{recipe, i}); !shows {
			u.tapOn("next page")
		}
		u.tapOn(r.Name)
		u.hold(2 * len(u.arsenal))
		weapons, name, err := r.Apply(tuning.Builtin())
		check(t, err)
		if got := u.run.World().InHand(); got != *named(weapons, name) {
			t.Errorf("%s gave %+v", r.Name, got)
		}
		for _, w := range weapons {
			if !slices.Contains(tuning.Builtin(), w) && !slices.Contains(u.inForce, w) {
				t.Errorf("%s has not given the %s of its flags", r.Name, w.Name)
			}
		}
	}
	for range tuning.Recipes() {
		u.tapOn("Undo")
	}
	if !slices.Equal(u.run.World().Weapons(), tuned) {
		t.Errorf("undoing them left the knife as %+v", u.inForce[0])
	}
}

func TestKeysChooseARecipe(t *testing.T) {
	u := newTuner(t)
	u.tap(ebiten.KeyO, ebiten.KeyK, ebiten.KeyK, ebiten.KeyI, ebiten.KeyL)
	u.wantSpeed("the second recipe, the sine wave", 12)
	u.tap(ebiten.KeyO, ebiten.KeyK, ebiten.KeyL)
	u.wantSpeed("going back to the sliders", 13)
}

func TestTheHistoryKeepsItsLatestChanges(t *testing.T) {
	var h history
	for i := range mostChanges + 5 {
		h.settle()
		h.add(change{what: "pool", before: weapon.Weapon{Pool: i}, after: weapon.Weapon{Pool: i + 1}})
	}
	if h.made != mostChanges || h.changes[0].before.Pool != 5 {
		t.Errorf("it has %d, from %+v", h.made, h.changes[0])
	}
}
