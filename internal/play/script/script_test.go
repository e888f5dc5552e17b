package script

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/world"
)

func play(s *Script) []world.Input {
	var ticks []world.Input
	for held, ok := s.Next(); ok; held, ok = s.Next() {
		ticks = append(ticks, held.Buttons)
	}
	return ticks
}

func TestAScriptPlaysTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "2 # stand\n\n0 jump\n3 right fire\n1 left down jump next prev restart retry respawn\n"
	run := world.Right | world.Fire
	want := []world.Input{0, 0, run, run, run, world.Left | world.Down | world.Jump | world.Next | world.Prev | world.Restart | world.Retry | world.Respawn}
	for name, text := range map[string]string{
		"clean":            clean,
		"capitals":         strings.ToUpper(clean),
		"tabs":             strings.ReplaceAll(clean, " ", "\t"),
		"commas":           strings.ReplaceAll(clean, " ", ", "),
		"no-break spaces":  strings.ReplaceAll(clean, " ", "\u00a0"),
		"a spreadsheet's":  strings.ReplaceAll(clean, "3 right fire", `3.0;"right";"fire";;`),
		"no last line end": strings.TrimSpace(clean),
		"mark and CRLF":    "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"an old code page": strings.Replace(clean, "stand", "caf\xE9", 1),
		"UTF-16":           "\xFF\xFE" + strings.Join(strings.Split(clean, ""), "\x00") + "\x00",
	} {
		path := filepath.Join(t.TempDir(), "run.txt")
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		s, err := Load(path)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got := play(s); !slices.Equal(got, want) || s.Ticks() != len(want) {
			t.Errorf("%s: %d ticks, %v; want %v", name, s.Ticks(), got, want)
		}
	}
}

func TestAMistakeNamesItsLineAndFix(t *testing.T) {
	for line, want := range map[string]string{
		"10 rihgt":                `there is no button "rihgt"; did you mean "right"?`,
		"1\x000\x00":              "save the file as UTF-8",
		"10 shoot":                "use left, right, down, jump, fire, next, prev, restart, retry, respawn, recall or dash",
		"right 10":                "begin with a number of ticks",
		"-5 left":                 "0 or more",
		"1.5 left":                "whole number",
		"1.000 left":              "whole number",
		"1,000 left":              "no comma",
		"5184000":                 "limit of 24 hours",
		"99999999999999999999999": "limit of 24 hours",
	} {
		_, err := parse("run.txt", []byte("# warm up\n1\n"+line))
		if err == nil || !strings.HasPrefix(err.Error(), "run.txt:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want run.txt:3 and %q", line, err, want)
		}
	}
}

func TestAMissingScriptIsNamed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "run.txt")
	if _, err := Load(path); err == nil || !strings.HasPrefix(err.Error(), path) {
		t.Errorf("got %v, want an error that begins with the path", err)
	}
}

func TestAWholeDayTakesOneStretchAndNoGarbage(t *testing.T) {
	s, err := parse("run.txt", []byte("5184000 right"))
	if err != nil || s.Ticks() != 24*60*60*60 || len(s.stretches) != 1 {
		t.Fatalf("got %+v, %v", s, err)
	}
	if n := testing.AllocsPerRun(1000, func() { s.Next() }); n != 0 {
		t.Errorf("a tick makes %v allocations", n)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"30 # stand\n120 right fire\n", "\xFF\xFE1\x00", "0\r1,JUMP", "4294967297"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := parse("run.txt", data)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "run.txt:") || strings.Contains(err.Error(), "\n") {
				t.Fatalf("the error is not one line with a place: %q", err)
			}
			return
		}
		total := 0
		for _, stretch := range s.stretches {
			if stretch.ticks < 1 {
				t.Fatalf("a stretch of %d ticks would never end", stretch.ticks)
			}
			total += int(stretch.ticks)
		}
		if total != s.Ticks() || total > maxTicks {
			t.Fatalf("the stretches have %d ticks and the script %d", total, s.Ticks())
		}
	})
}

func TestAnAimIsReadHoweverItIsTyped(t *testing.T) {
	for line, degrees := range map[string]float64{
		"30 fire recall aim=45": 45, "30 AIM = -22.5 Recall fire": -22.5, `30,"aim=90°",fire,recall`: 90, "30;fire;recall;aim 0": 0,
	} {
		s, err := parse("s.txt", []byte(line))
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := s.Next(); got != (world.Fire | world.Recall).Aiming(degrees) {
			t.Errorf("%s gives %+v", line, got)
		}
	}
	for line, want := range map[string]string{
		"30 aim": `aim is ""`, "30 aim=up": `aim is "up"`, "30 aim=22,5": `aim is "22,5"`, "30 aim=361": "-360 to 360", "30 aim=nan": "-360 to 360",
		"30 aim=1 aim=2": "two aims", "aim=45": `the line begins with "aim"`,
	} {
		if _, err := parse("s.txt", []byte("\n"+line)); err == nil || !strings.HasPrefix(err.Error(), "s.txt:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", line, err)
		}
	}
}
