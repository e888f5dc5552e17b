package measure_test

import (
	"reflect"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/lab/measure"
	"kniferunner/weapon"
)

func TestABatchGivesEachWeaponTheFiguresThatItHasAlone(t *testing.T) {
	all := tuning.Builtin()
	var chains [][]weapon.Weapon
	for _, w := range all[:8] {
		chains = append(chains, weapon.Chain(w, all))
	}
	batch, ignore := measure.StartBatch(chains, measure.Options{}, true), func(float64) {}
	defer batch.Stop()
	for i, chain := range chains {
		want, err := measure.Weapon(chain[0], chain, measure.Options{}, ignore)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := batch.Await(i, ignore); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v and %v damage a second; alone it has %v", chain[0].Name, err, got.DPS, want.DPS)
		}
	}
}
