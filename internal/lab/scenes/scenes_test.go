package scenes

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"kniferunner/physics"
)

// The scenes themselves are run by go test ./physics.

func TestEverySceneExplainsItself(t *testing.T) {
	names := map[string]bool{}
	for _, topic := range Topics() {
		names[topic.Name] = true
	}
	for _, scene := range All() {
		if names[scene.Name] {
			t.Errorf("the name %s is used twice", scene.Name)
		}
		names[scene.Name] = true
		run, err := scene.Start(Usual())
		if err != nil {
			t.Fatal(err)
		}
		c := run.Claim
		if !strings.HasSuffix(scene.Shows, ".") || !strings.HasSuffix(c.Tolerance.Reason, ".") || c.Quantity == "" || c.Unit == "" || c.Formula == "" {
			t.Errorf("%s lacks its sentence, quantity, unit, formula or reason", scene.Name)
		}
		if run.FirstJudged() > run.Length() {
			t.Errorf("%s ends before it is judged", scene.Name)
		}
	}
}

// strays is a scene whose measurement has some value in tick 3, and is right in all the others.
func strays(value float64) Scene {
	return Scene{Name: "strays", Shows: "It strays.", setUp: func(r *rig) Claim {
		measure := func() float64 {
			if r.tick == 3 {
				return value
			}
			return 1
		}
		return Claim{Unit: "m", Formula: "one", Expect: always(1), Tolerance: Tolerance{0.5, "Half."}, measure: measure, until: 1}
	}}
}

func TestOneBadTickFailsASceneAndIsTheOneReported(t *testing.T) {
	for value, printed := range map[float64]string{2: "2", math.Inf(1): "null", math.NaN(): "null"} {
		result, err := strays(value).Check(Usual())
		if err != nil || result.OK() || result.Tick != 3 {
			t.Fatalf("with %v: %v in tick %d, %v", value, result, result.Tick, err)
		}
		var table strings.Builder
		if err := WriteTable(&table, []Result{result}, Usual(), false); err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{"FAIL", "It strays.", "one", "Half.", "0 of 1 passed"} {
			if !strings.Contains(table.String(), want) {
				t.Errorf("the table lacks %q:\n%s", want, &table)
			}
		}
		text, err := json.Marshal(Records([]Result{result}))
		if err != nil || !strings.Contains(string(text), `"measured":`+printed+`,"tolerance":0.5,"unit":"m","ok":false`) {
			t.Errorf("the JSON is %s, %v", text, err)
		}
	}
}

func TestSettingsOutsideTheFormulasAreRefused(t *testing.T) {
	for _, g := range []float64{0, -30, 0.999, 100.001, math.NaN(), math.Inf(1)} {
		if _, err := freeFall.Check(Settings{g, physics.Swept}); err == nil {
			t.Errorf("a gravity of %v was taken", g)
		}
	}
}
