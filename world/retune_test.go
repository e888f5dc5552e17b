package world_test

import (
	"errors"
	"slices"
	"testing"

	"kniferunner/bullet"
	"kniferunner/weapon"
	"kniferunner/world"
)

func TestARetunePastTheLimitOnBodiesChangesNothing(t *testing.T) {
	grown := knife(func(w *weapon.Weapon) { w.Pool, w.Count, w.Spread = 1, 100, 10 })
	other := knife(func(w *weapon.Weapon) { w.Name, w.Pool = "other", 1 })
	level := plain()
	level.Arsenal = []string{"other"}
	w, err := world.New(level, world.Settings{Weapons: []weapon.Weapon{grown, other}})
	if err != nil {
		t.Fatal(err)
	}
	w.Step(world.Fire)
	weapons, counts, hash := w.Weapons(), w.Bullets().Counts(), w.Hash()

	// The sizes alone fit, but the first pool has grown to a hundred.
	grown.Damage, other.Pool = 99, bullet.MaxBodies-50
	err = w.Retune([]weapon.Weapon{grown, other})
	if refusal, ok := errors.AsType[*world.WeaponError](err); !ok || refusal.Weapon != "other" {
		t.Errorf("got %v", err)
	}
	if !slices.Equal(w.Weapons(), weapons) || w.Bullets().Counts() != counts || w.Hash() != hash {
		t.Errorf("the damage is %v, and the counts are %+v", w.InHand().Damage, w.Bullets().Counts())
	}
}
