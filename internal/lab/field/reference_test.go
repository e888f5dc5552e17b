package field_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"kniferunner/internal/lab/field"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

var (
	inventions = flag.Int("inventions", 60, "how many made-up patterns to compare with libbulletml")
	otherFiles = flag.String("patterns", "", "a `glob` of further files to compare with libbulletml")
)

// A reference is the path of a program that plays the field on libbulletml.
type reference string

func buildReference(t *testing.T) reference {
	source, program := testenv.Shared(t, "patterns/reference.cpp"), filepath.Join(t.TempDir(), "reference")
	testenv.Header(t, "bulletml/bulletmlrunner.h")
	if out, err := exec.Command("g++", "-ffp-contract=off", source, "-lbulletml", "-o", program).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return reference(program)
}

// compare fails unless as many are fired, and every bullet is in the same place.
func (r reference) compare(t *testing.T, file string, ticks int, rank, random float64) (fired int) {
	t.Helper()
	const printed = 0.002 // pixels, as the reference gives three decimals
	var want struct {
		Fired   int
		Bullets [][2]float64
	}
	out, err := exec.Command(string(r), file, fmt.Sprint(ticks), fmt.Sprint(rank), fmt.Sprint(random)).Output()
	if err == nil {
		err = json.Unmarshal(out, &want)
	}
	text, readErr := os.ReadFile(file)
	if err != nil || readErr != nil {
		t.Fatalf("%s: %v, %v", file, err, readErr)
	}
	f := play(t, string(text), ticks, field.Options{Rank: rank, Rand: &random})
	got, fired := f.Places(), f.Pool().Counts().Fired
	if fired != want.Fired || len(got) != len(want.Bullets) {
		t.Errorf("%s at rank %v: %d fired and %d flying, want %d and %d", file, rank, fired, len(got), want.Fired, len(want.Bullets))
		return fired
	}
	for i, at := range want.Bullets {
		if got[i].Sub(physics.Vec{X: at[0], Y: at[1]}).Len() > printed {
			t.Errorf("%s at rank %v: bullet %d of %d is at %v, want %v", file, rank, i, len(got), got[i], at)
			break
		}
	}
	return fired
}

func TestAgreesWithLibbulletml(t *testing.T) {
	r := buildReference(t)
	t.Run("on the public files", func(t *testing.T) {
		files, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "patterns/rrootage"), "*", "*.xml"))
		if len(files) != 68 {
			t.Fatalf("found %d files", len(files))
		}
		ours, _ := filepath.Glob(filepath.Join(testenv.Root(t), "assets", "patterns", "*.xml"))
		others, _ := filepath.Glob(*otherFiles)
		for _, file := range append(append(files, ours...), others...) {
			for _, o := range [][2]float64{{0, 0.81}, {0.5, 0.37}, {1, 0}} {
				r.compare(t, file, 300, o[0], o[1])
			}
		}
	})
	t.Run("on made-up files", func(t *testing.T) {
		file, fired := filepath.Join(t.TempDir(), "invented.xml"), 0
		for seed := range *inventions {
			text := inventor{rand.New(rand.NewPCG(uint64(seed), 0))}.file()
			if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			fired += r.compare(t, file, 40, 0.3, 0.37)
			if t.Failed() {
				t.Fatalf("seed %d:\n%s", seed, text)
			}
		}
		if fired < 5**inventions {
			t.Errorf("they fired only %d bullets", fired)
		}
	})
}

// An inventor writes patterns that mix every element, type and awkward number.
type inventor struct{ *rand.Rand }

// An element refers only to labels of a lower level than its own, so that all end.
const levels = 3

func (in inventor) pick(choices ...string) string { return choices[in.IntN(len(choices))] }

func (in inventor) maybe(text string) string { return in.pick("", text) }

func (in inventor) some(least, most int, part func() string) string {
	var all strings.Builder
	for range least + in.IntN(most-least+1) {
		all.WriteString(part())
	}
	return all.String()
}

func (in inventor) file() string {
	text := fmt.Sprintf("<?xml version=\"1.0\"?>\n<bulletml type=%q>\n", in.pick("none", "vertical", "horizontal"))
	text += in.some(1, 2, func() string {
		return `<action label="top` + in.pick("", "1", "2") + `">` + in.some(5, 15, func() string { return in.command(levels) }) + "</action>\n"
	})
	for level := range levels {
		label := fmt.Sprintf(` label="l%d"`, level)
		text += in.action(label, level) + "\n" + in.fire(label, level) + "\n" + in.bullet(label, level) + "\n"
	}
	return text + "</bulletml>\n"
}

func (in inventor) typed(name, number string, types ...string) string {
	attribute := ` type="` + in.pick(append(types, "absolute", "relative", "sequence")...) + `"`
	return "<" + name + in.pick("", attribute, attribute, attribute) + ">" + number + "</" + name + ">"
}

func (in inventor) direction() string {
	return in.typed("direction", in.pick("0", "17", "-43.5", "179.7", "180.4", "181.3", "359", "407", "-731", "$1*31", "$rand*360-$2"), "aim")
}

func (in inventor) pace(name string) string {
	return in.typed(name, in.pick("0.1", "0.3", "-0.7", "1.3", "2-$rank", "$1/3", "(1+$2)*-0.2", "$3"))
}

func (in inventor) count(name string) string {
	return "<" + name + ">" + in.pick("0", "1", "1", "2", "3", "2.9", "0.5", "-2", "$1", "1+$rank*9") + "</" + name + ">"
}

func (in inventor) reference(name string, level int) string {
	params := in.some(0, 3, func() string { return "<param>" + in.pick("2", "3.5", "-1.1", "$1+1", "$2", "$rand") + "</param>" })
	return fmt.Sprintf(`<%sRef label="l%d">%s</%[1]sRef>`, name, in.IntN(level), params)
}

// either writes an element out, or refers to one.
func (in inventor) either(name string, level int, write func(label string, level int) string) string {
	if level > 0 && in.IntN(2) == 0 {
		return in.reference(name, level)
	}
	return write("", level-1)
}

func (in inventor) fire(label string, level int) string {
	return "<fire" + label + ">" + in.maybe(in.direction()) + in.maybe(in.pace("speed")) + in.either("bullet", level, in.bullet) + "</fire>"
}

func (in inventor) bullet(label string, level int) string {
	text := "<bullet" + label + ">" + in.maybe(in.direction()) + in.maybe(in.pace("speed"))
	if level >= 0 {
		text += in.some(0, 3, func() string { return in.either("action", level, in.action) })
	}
	return text + "</bullet>"
}

func (in inventor) action(label string, level int) string {
	return "<action" + label + ">" + in.some(max(0, level), 5, func() string { return in.command(level) }) + "</action>"
}

func (in inventor) command(level int) string {
	switch n := in.IntN(20); {
	case n < 2:
		return "<changeDirection>" + in.direction() + in.count("term") + "</changeDirection>"
	case n < 4:
		return "<changeSpeed>" + in.pace("speed") + in.count("term") + "</changeSpeed>"
	case n < 6:
		return "<accel>" + in.maybe(in.pace("horizontal")) + in.maybe(in.pace("vertical")) + in.count("term") + "</accel>"
	case n == 6 && in.IntN(3) == 0:
		return "<vanish/>"
	case n < 11 || level < 0:
		return in.count("wait")
	case n < 16:
		return in.either("fire", level, in.fire)
	case n < 18:
		return in.either("action", level, in.action)
	}
	return "<repeat>" + in.count("times") + in.either("action", level, in.action) + "</repeat>"
}
