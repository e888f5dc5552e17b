package tuning

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"kniferunner/bullet"
	"kniferunner/internal/fileio"
	"kniferunner/weapon"
)

func writeFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "w.toml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func loadPath(t *testing.T, path string) []weapon.Weapon {
	t.Helper()
	weapons, _, err := (&Flags{Configs: Paths{path}}).Resolve()
	if err != nil {
		t.Fatal(err)
	}
	return weapons
}

func load(t *testing.T, text string) []weapon.Weapon {
	t.Helper()
	return loadPath(t, writeFile(t, text))
}

func named(weapons []weapon.Weapon, name string) *weapon.Weapon {
	return &weapons[indexOf(weapons, name)]
}

// savers are the ways in which editors and shells store the same text.
func savers() map[string]func(string) string {
	crlf := func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }
	wide := func(order binary.AppendByteOrder, text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
	return map[string]func(string) string{
		"plain":        func(s string) string { return s },
		"CR":           func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"Notepad":      func(s string) string { return "\uFEFF" + crlf(s) },
		"PowerShell":   func(s string) string { return wide(binary.LittleEndian, "\uFEFF"+crlf(s)) },
		"UTF-16 BE":    func(s string) string { return wide(binary.BigEndian, "\uFEFF"+s) },
		"Windows-1252": func(s string) string { return strings.ReplaceAll(crlf(s), "°", "\xB0") },
	}
}

func TestTheKnifeIsAsDesigned(t *testing.T) {
	want := weapon.Weapon{
		Name: "knife", Kind: "knife", Sprite: "knife", Size: 1, Delay: 200 * time.Millisecond, Count: 1,
		Speed: 25, Damage: 10, Lifetime: 5 * time.Second, Rebound: defaultRebound, Stick: 3, Dash: 26, Gather: 40, WhenFull: "grow",
	}
	if got := Builtin()[0]; got != want {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
	if err := Validate(Builtin()); err != nil {
		t.Error(err)
	}
}

func TestAFileMeansTheSameHoweverItIsSavedOrSpelled(t *testing.T) {
	const clean = "[spear] # 35°\nspeed = 30\ncount = 2\ndelay = \"150ms\"\nwhen-full = \"refuse\"\n"
	want := Builtin()
	spear := named(want, "spear")
	spear.Speed, spear.Count, spear.Delay, spear.WhenFull = 30, 2, 150*time.Millisecond, "refuse"
	texts := []string{
		strings.ToUpper(clean),
		"[ 'Spear' ]\n\tSpeed=30.0\ncount=2.0\ndelay='150 ms'\nwhen_full='Refuse'",
		"[spear]\nspeed = \"30 m/s\"\ncount = 0x2\ndelay = \"0.15 seconds\"\nwhen-full = \"refuse\"",
		"spear.speed = 3e1\nspear.count = +2\nSpear.delay = \".15s\"\nspear.when-full = \"refuse\"",
		"spear = { speed = 3_0, count = 2, delay = \"150ms\", when-full = \"refuse\" }",
	}
	for _, save := range savers() {
		texts = append(texts, save(clean))
	}
	for _, text := range texts {
		if got := load(t, text); !slices.Equal(got, want) {
			t.Errorf("%q gives %+v", text, *named(got, "spear"))
		}
	}
}

func TestANewTableStartsFromItsBaseOrItsKind(t *testing.T) {
	weapons := load(t, `
		[heavy]
		damage = 77
		base = "Javelin"
		[javelin]
		base = "spear"
		pierce = 2
		[spear]
		speed = 41
		[plain]
		[lob]
		kind = "spear"`)
	heavy, plain := *named(Builtin(), "spear"), Builtin()[0]
	heavy.Name, heavy.Speed, heavy.Pierce, heavy.Damage = "heavy", 41, 2, 77
	plain.Name, plain.Stick, plain.Dash, plain.Gather = "plain", 0, 0, 0 // These are the weapon's, and not its kind's.
	for _, want := range []weapon.Weapon{heavy, plain} {
		if got := *named(weapons, want.Name); got != want {
			t.Errorf("got %+v\nwant %+v", got, want)
		}
	}
	if lob, kind := named(weapons, "lob"), bullet.Kinds()["spear"]; lob.Angle != kind.Flight.Angle || lob.Size != kind.Shape.Size().X || lob.Sprite != "spear" {
		t.Errorf("a new spear is %+v", lob)
	}
	if got, want := namesOf(weapons[len(Builtin()):]), []string{"heavy", "javelin", "plain", "lob"}; !slices.Equal(got, want) {
		t.Errorf("the new weapons are %v, want %v", got, want)
	}
}

func TestAMistakeGivesItsLineCauseAndFix(t *testing.T) {
	for text, want := range map[string]string{ // the mistake is on the last line
		"[spear]\nspeed = 300":                      "spear.speed is 300 m/s; the most is 120",
		"[spear]\nspeed = -1":                       "the least is 0",
		"[spear]\nspeed = nan":                      "give a number from 0 to 120 m/s",
		"[spear]\nspeed = true":                     "give a number",
		"[spear]\nspeed =":                          "give a number",
		"[spear]\nspeed = [1, 2]":                   "give it one value",
		"[spear]\nspeed = 30 m/s":                   "write speed = 30",
		"[spear]\nspeed = 30,":                      "remove the comma",
		"[spear]\nspeed = 030":                      "write speed = 30",
		"[spear]\nspeed: 30":                        `has no "="`,
		"[spear]\nsped = 30":                        `did you mean "speed"?`,
		"[spear]\nbsae = 'knife'":                   `did you mean "base"?`,
		"[spear]\ngravity = 0,5 # half":             "decimal comma; write it with a point: 0.5",
		"[spear]\ngravity = .5":                     "write gravity = 0.5",
		"[spear]\ndamage = 1,500":                   "1.500 (or 1500 if",
		"[spear]\ndelay = \"1,5s\"":                 "decimal comma",
		"[spear]\ndelay = 150":                      `no unit; add one, such as "150ms"`,
		"[spear]\ndelay = 0.5":                      `"0.5s"`,
		"[spear]\ndelay = 150ms":                    `write delay = "150ms"`,
		"[spear]\ndelay = \"150ms":                  `write delay = "150ms"`,
		"[spear]\ndelay = \"1 50ms\"":               "give a time",
		"[spear]\ndelay = “150ms”":                  "curly quotes",
		"[spear]\nlifetime = \"1ms\"":               "the least is one tick",
		"[spear]\ncount = 2.5":                      "whole number",
		"[spear]\nkind = ball":                      `write kind = "ball"`,
		"[spear]\nsprite = 'stra'":                  `did you mean "star"?`,
		"[spear]\nimpact = 'shrad'":                 `did you mean "shard"?`,
		"[spear]\n// fast":                          "begin a comment with #",
		"[spear]\nspeed = 1\nSpeed = 2":             "already set on line 2",
		"[spear]\n[Spear]":                          "already has a table on line 1",
		"speed = 30":                                "outside any table",
		"```toml":                                   "\"```toml\" has no",
		"[spear]\nspeed\u00A0= 30":                  `"speed\u00a0= 30" has a character that cannot be seen`,
		"[spear]\nspeed = 30\u00A0":                 "cannot be seen",
		"\u200B[spear]":                             "cannot be seen",
		"[[spear]]":                                 "double brackets",
		"[[card]]":                                  "one table for each card",
		"card = ['fan']":                            `write cards = ["fan"]`,
		"[weapons.spear]":                           "table within a table",
		"[my spear]":                                "not a table's header",
		"[none]":                                    "cannot be a weapon's name",
		"[\"a\\u001b\"]":                            "cannot be seen",
		"[a]\nbase = 'spaer'":                       `did you mean "spear"?`,
		"[a]\nbase = 'b'\n[b]\nbase = 'a'":          "loop (a -> b -> a)",
		"[a]\nimpact = 'b'\n[b]\nimpact = 'a'":      "loop",
		"[shard]\nspeed = 3\nimpact = 'cluster'":    "loop",
		"[wasp]\npool = 100000\n[a]\npool = 150000": "200",
	} {
		path := writeFile(t, text)
		place := fmt.Sprintf("%s:%d: ", path, strings.Count(text, "\n")+1)
		got := new(Flags).Check(path)
		if len(got) != 1 || !strings.HasPrefix(got[0].Error(), place) || !strings.Contains(got[0].Error()[len(place):], want) {
			t.Errorf("%q: got %v, want one mistake, on the last line, with %q", text, got, want)
		}
	}
}

func TestCheckReportsEveryMistakeAtOnceInOrder(t *testing.T) {
	const text = "[a]\nbase = 'nothing'\ngravity = 0,5\nimpact = 'a'\n\n# fine\n[b\nspeed = 300\n[c]\ndelay = 150\n"
	for name, save := range savers() {
		var lines []int
		for _, err := range new(Flags).Check(writeFile(t, save(text))) {
			mistake, _ := errors.AsType[*FileError](err)
			lines = append(lines, mistake.Line)
		}
		if want := []int{2, 3, 4, 7, 8, 10}; !slices.Equal(lines, want) {
			t.Errorf("%s: mistakes on lines %v, want %v", name, lines, want)
		}
	}
}

func TestAFilePastALimitIsRefusedWithTheLimit(t *testing.T) {
	var tables strings.Builder
	for i := range maxWeapons + 1 {
		fmt.Fprintf(&tables, "[w%d]\n", i)
	}
	for want, text := range map[string]string{
		"limit of 4 MiB":    strings.Repeat("#", maxFileSize+1),
		"the most is 1000":  tables.String(),
		"too many mistakes": strings.Repeat("?\n", 1000),
	} {
		if got := new(Flags).Check(writeFile(t, text)); len(got) > maxMistakes+1 || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("got %d mistakes, want few, and one with %q", len(got), want)
		}
	}
}

func TestAMistypedTableGetsAWarning(t *testing.T) {
	got := parseFlags(t, "-config", writeFile(t, "[spear]\n[spaer]\n[spear2]\nbase = 'spear'\n[boomerang]")).Warnings()
	if len(got) != 1 || !strings.Contains(got[0].Error(), ":2: spaer is a new weapon") || !strings.Contains(got[0].Error(), "[spear]") {
		t.Errorf("got %v", got)
	}
}

func FuzzFile(f *testing.F) {
	const sample = "[spear] # 35° 🗡\nspeed = 30\ndelay = \"150 ms\"\n[a]\nbase = 'spear'\n"
	for _, save := range savers() {
		f.Add([]byte(save(sample)))
	}
	f.Add([]byte("knife.speed = 1\na = { impact = \"knife\", }\n"))
	f.Add([]byte("knife = {}\n[a]\nbase = \"\"\"\nknife\"\"\"\n"))
	f.Add([]byte("[[a]]\nspeed = 0,5\ndelay = 1979-05-27\n"))
	builtin := Builtin()
	f.Fuzz(func(t *testing.T, data []byte) {
		read := func(data []byte) ([]weapon.Weapon, []error) {
			a := arsenal{from: fileio.Disk, weapons: slices.Clone(builtin)}
			mistakes := a.apply(parseDocument("w.toml", data))
			if err := a.check(); err != nil {
				mistakes = append(mistakes, err)
			}
			return a.weapons, mistakes
		}
		weapons, mistakes := read(data)
		for _, err := range mistakes {
			if _, ok := errors.AsType[*FileError](err); !ok || strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Fatalf("the mistake is not one clean line with a place: %q", err)
			}
		}
		if len(mistakes) > 0 {
			return
		}
		if again, mistakes := read(TOML(weapons)); len(mistakes) > 0 || !slices.Equal(again, weapons) {
			t.Fatalf("the settings do not read back: %v", mistakes)
		}
		weapons[0].Speed, weapons[0].Sprite = 7, "orb"
		saved, err := merge("w.toml", data, Builtin(), weapons, "knife")
		if err != nil {
			t.Fatal(err)
		}
		if again, _ := read(saved); again[0] != weapons[0] {
			t.Fatalf("saved %+v, read %+v", weapons[0], again[0])
		}
	})
}

func TestALineThatWouldSwellInTheParserIsRefused(t *testing.T) {
	d := parseDocument("w.toml", []byte("[knife]\n"+strings.Repeat("a.", maxLineSize)+"a = 1\n"))
	if want := "w.toml:2: the line is longer than the limit of 64 KiB"; len(d.mistakes) != 1 || d.mistakes[0].Error() != want {
		t.Errorf("got %.200v, want %s", d.mistakes, want)
	}
}

// chainOf returns a weapon file in which each weapon fires the next, and the last has no pool.
func chainOf(links int) string {
	var text strings.Builder
	for i := range links {
		fmt.Fprintf(&text, "[w%d]\nimpact = 'w%d'\npool = 1\n", i, i+1)
	}
	fmt.Fprintf(&text, "[w%d]\n", links)
	return text.String()
}

// A file of as many weapons with no chain is the measure, so the machine's speed cancels out.
func TestALongChainOfWeaponsIsRefusedAboutAsFastAsAsManyApartAreRead(t *testing.T) {
	fastest := func(text string) (best time.Duration, mistakes []error) {
		path := writeFile(t, text)
		best = time.Hour
		for range 3 {
			start := time.Now()
			mistakes = new(Flags).Check(path)
			best = min(best, time.Since(start))
		}
		return best, mistakes
	}
	chain := chainOf(maxWeapons - 1)
	apart, _ := fastest(strings.ReplaceAll(chain, "impact = ", "sprite = 'orb' # "))
	for want, text := range map[string]string{"w999.pool needs": chain, "makes a loop": chain + "impact = 'w0'"} {
		took, mistakes := fastest(text)
		t.Logf("%s: %v, and %v apart", want, took, apart)
		if len(mistakes) != 1 || !strings.Contains(mistakes[0].Error(), want) || took > 8*apart {
			t.Errorf("got %.80v in %v; want %q, and the same weapons apart take %v", mistakes, took, want, apart)
		}
	}
}
