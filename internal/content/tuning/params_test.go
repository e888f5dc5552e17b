package tuning

import (
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/ui/atlas"
	"kniferunner/weapon"
)

func slider(t *testing.T, name string) *Slider {
	t.Helper()
	sliders := Sliders(Builtin())
	return &sliders[slices.IndexFunc(sliders, func(s Slider) bool { return s.Name == name })]
}

func TestEveryFieldOfAWeaponHasTheParameterOfItsName(t *testing.T) {
	params := Params()
	if fields := reflect.TypeFor[weapon.Weapon]().NumField() - 2; len(params) != fields { // all but Name and Explicit
		t.Errorf("%d parameters for %d fields", len(params), fields)
	}
	for _, p := range params {
		var w weapon.Weapon
		if err := p.set(&w, p.Example); err != nil || p.Text(&w) != p.Example {
			t.Errorf("%s: set %s, read %s (%v)", p.Name, p.Example, p.Text(&w), err)
		}
		for field, value := range reflect.ValueOf(w).Fields() {
			if its := strings.EqualFold(field.Name, strings.ReplaceAll(p.Name, "-", "")); its == value.IsZero() {
				t.Errorf("setting %s leaves %s at %v", p.Name, field.Name, value)
			}
		}
	}
}

func TestTheSpritesAreTheAtlassBullets(t *testing.T) {
	sheet, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	var want []string
	for _, name := range sheet.Names() {
		if name, ok := strings.CutPrefix(name, "bullet-"); ok {
			want = append(want, name)
		}
	}
	slices.Sort(want)
	if got := slices.Sorted(slices.Values(slider(t, "sprite").Choices)); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHelpAndManualShowUnitRangeAndExample(t *testing.T) {
	var help strings.Builder
	set := flag.NewFlagSet("runner", flag.ContinueOnError)
	set.SetOutput(&help)
	NewFlags(set)
	set.PrintDefaults()
	for _, want := range []string{"-speed number", "from 0 to 120 m/s (example: -speed 30)", "-delay duration", "grow, refuse, recycle or thin"} {
		if !strings.Contains(help.String(), want) {
			t.Errorf("-h lacks %q", want)
		}
	}
	if want := "| `speed` | speed at launch | 0 to 120 m/s | 25 |\n"; !strings.Contains(Markdown(), want) {
		t.Errorf("the manual's table lacks %q", want)
	}
}

func TestAnyValueInRangeReadsBackFromItsText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range Params() {
		for i := 0; p.numeric() && i < 2000; i++ {
			var w, again weapon.Weapon
			p.setAmount(&w, p.Game.Min+math.Pow(random.Float64(), 4)*(p.Game.Max-p.Game.Min))
			if err := p.set(&again, p.Text(&w)); err != nil || again != w {
				t.Fatalf("%s %s reads back as %s (%v)", p.Name, p.Text(&w), p.Text(&again), err)
			}
		}
	}
}

func TestValidateNamesAValueOutOfRange(t *testing.T) {
	weapons := Builtin()
	weapons[1].Gravity = math.NaN()
	if err := Validate(weapons); err == nil || !strings.HasPrefix(err.Error(), "spear.gravity ") {
		t.Errorf("got %v", err)
	}
}

func TestASliderStaysInRangeAndItsKnobStaysWhereItIsPut(t *testing.T) {
	for _, s := range Sliders(Builtin()) {
		w := Builtin()[0]
		allowed := func() {
			if err := s.set(&weapon.Weapon{}, s.Text(&w)); err != nil || len(s.Text(&w)) > len("boss-spiral") {
				t.Errorf("%s is %s: %v", s.Name, s.Text(&w), err)
			}
		}
		halfStep := 0.5 / float64(len(s.words)-1)
		if s.numeric() {
			halfStep = 0.5 * s.Step / (s.Slider.Max - s.Slider.Min)
		}
		for _, fraction := range []float64{-1, 0, 0.31, 0.7, 1, 2} {
			s.SetFraction(&w, fraction)
			allowed()
			if got := s.Fraction(&w); math.Abs(got-min(max(fraction, 0), 1)) > halfStep+1e-9 {
				t.Errorf("%s: put at %v, found at %v", s.Name, fraction, got)
			}
		}
		for _, steps := range []int{-1, 1e7, 1, -1e7, -1} {
			s.Nudge(&w, steps)
			allowed()
		}
	}
}

func TestANudgeLandsOnARoundValue(t *testing.T) {
	for _, c := range []struct {
		param, from string
		steps       int
		want        string
	}{
		{"gravity", "0.1", 4, "0.3"}, {"gravity", "0.15", 1, "0.2"}, {"gravity", "-0.05", 1, "0"},
		{"speed", "24.5", 1, "25"}, {"speed", "24.5", -1, "24"}, {"speed", "120", 1, "120"},
		{"delay", "990ms", 2, "1.01s"}, {"damage", "500", 1, "501"}, {"count", "1", -1, "1"},
		{"when-full", "grow", -1, "thin"}, {"impact", "none", 1, "knife"},
	} {
		s, w := slider(t, c.param), weapon.Weapon{}
		if err := s.set(&w, c.from); err != nil {
			t.Fatal(err)
		}
		s.Nudge(&w, c.steps)
		if s.Text(&w) != c.want {
			t.Errorf("%+v: got %s", c, s.Text(&w))
		}
	}
}

func TestSlidersMakeNoGarbage(t *testing.T) {
	sliders, w, text := Sliders(Builtin()), Builtin()[0], make([]byte, 0, 64)
	n := testing.AllocsPerRun(10, func() {
		for i := range sliders {
			s := &sliders[i]
			s.SetFraction(&w, s.Fraction(&w))
			s.Nudge(&w, 1)
			s.AppendText(text, &w)
		}
	})
	if n != 0 {
		t.Errorf("a frame of sliders makes %v allocations", n)
	}
}

func TestASweepGivesARowForEachValue(t *testing.T) {
	for text, want := range map[string]string{
		"speed=10:60:10":        "10 20 30 40 50 60",
		"Speed=10:25:10":        "10 20",
		"speed=30:10:10":        "30 20 10",
		"speed=5:5:1":           "5",
		"gravity=-0.1:0.3:0.1":  "-0.1 0 0.1 0.2 0.3",
		"delay=500ms:1.5s:0.5s": "500ms 1s 1.5s",
		"count=1:5:2":           "1 3 5",
	} {
		s, err := ParseSweep(text)
		if err != nil {
			t.Fatal(err)
		}
		var values []string
		for _, w := range s.Weapons(Builtin()[0]) {
			values = append(values, s.Param.Text(&w))
			if w.Lifetime != 5*time.Second {
				t.Errorf("%s changed the lifetime", text)
			}
		}
		if got := strings.Join(values, " "); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestABadSweepSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"speed":              "first:last:step",
		"sped=1:2:1":         `did you mean "speed"?`,
		"kind=1:2:1":         "not a number",
		"speed=10:300:10":    "the most is 120",
		"speed=1:2:0":        "never reaches",
		"speed=1:2:-1":       "never reaches",
		"speed=1:2:NaN":      "the step",
		"speed=0:120:1e-320": "the most is 200",
		"count=1:3:0.5":      "whole number",
		"delay=100:200:50":   "no unit",
	} {
		_, err := ParseSweep(text)
		if _, ok := errors.AsType[*FlagError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want a flag error with %q", text, err, want)
		}
	}
}
