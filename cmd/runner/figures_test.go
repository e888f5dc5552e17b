package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/play/frame"
	"kniferunner/world"
)

// A bout is a weapon and a target, which runner weapons and runner sim must agree about.
type bout struct {
	flags    string // that tune the weapon in hand
	target   world.Class
	distance float64
	kills    bool
	middle   bool // its bullets go backwards too, so the shooter stands in mid-level
	round    int  // ticks after which its held fire repeats itself
	charge   int  // ticks of those before the first shot
	burst    int  // shots in those, if more than one
}

// Each figure is worked out again here from what runner sim prints and traces, on a map
// that is drawn from the manual's description of the firing ground.
func TestEveryFigureIsThatOfASimRun(t *testing.T) {
	for _, b := range []bout{
		{flags: "-weapon knife", target: world.Turret, distance: 10, kills: true, round: 12},
		{flags: "-weapon spear", target: world.Turret, distance: 10, round: 54},
		{flags: "-weapon grenade", target: world.Breakable, distance: 15, kills: true, round: 54},
		{flags: "-weapon cluster", target: world.Jumper, distance: 14, kills: true, round: 33},
		{flags: "-weapon wasp -damage 100", target: world.Boss, distance: 10, kills: true, round: 21},
		{flags: "-pattern firework -delay 2s -lifetime 2s", target: world.Dummy, distance: 12, kills: true, middle: true, round: 120},
		{flags: "-burst 3 -delay 100ms -reload 800ms -accel 30 -turn 5 -falloff 40", target: world.Turret, distance: 3, kills: true, round: 60, burst: 3},
		{flags: "-charge 800ms -beam 20 -lifetime 100ms", target: world.Turret, distance: 15, kills: true, round: 60, charge: 48},
		{flags: "-count 5 -jitter 20 -lifetime 500ms -delay 500ms -seed 3", target: world.Walker, distance: 8, kills: true, round: 30},
	} {
		t.Run(b.flags, func(t *testing.T) {
			t.Parallel()
			var rows []struct {
				Name, End                           string
				Rate, DPS, Range, Flight, Pool, Hit float64
				TTK                                 *float64
			}
			name := "knife"
			if words := strings.Fields(b.flags); words[0] == "-weapon" {
				name = words[1]
			}
			runJSON(t, "", &rows, fmt.Sprintf("weapons -json -only %s -target %s -distance %g %s", name, b.target, b.distance, b.flags))
			row := rows[0]
			agree := func(figure string, got, want, within float64) {
				if !(math.Abs(got-want) <= within) {
					t.Errorf("%s is %v, and in sim %v", figure, got, want)
				}
			}
			const printed = 1e-4 // the last digit

			once := b.sim(t, "", b.script(1))
			far := once.farthest(name)
			agree("range", row.Range, far.X-b.muzzle(), printed)
			agree("flight", row.Flight, float64(far.Tick-far.launched+1)/60, printed)
			if row.End != far.Reason {
				t.Errorf("end is %s, and in sim %s", row.End, far.Reason)
			}

			rounds := 600 / b.round
			held := b.sim(t, "", b.script(rounds))
			seconds := float64(rounds*b.round) / 60
			agree("rate", row.Rate, float64(max(1, b.burst)*held.Shots)/float64(once.Shots)/seconds, printed)
			agree("pool", row.Pool, float64(held.Bullets.Peak), 0)

			wall := fmt.Sprintf(`<object type="dummy" x="%g" y="165" width="10" height="40">%s</object>`, 10*(b.muzzle()+2), immortal)
			agree("dps", row.DPS, b.sim(t, wall, b.script(rounds)).Damage/seconds, printed)

			end := 120 * 60
			if row.TTK != nil {
				end = int(math.Round(*row.TTK * 60))
			}
			presses := b.script(end/b.round + 1)
			fight := b.sim(t, b.thing(""), presses)
			switch kill := fight.tickOfDamage(b.target.Health()); {
			case (row.TTK != nil) != b.kills || (kill > 0) != b.kills:
				t.Fatalf("ttk is %v, and sim's kill is in tick %d", row.TTK, kill)
			case b.kills:
				agree("ttk", *row.TTK, float64(kill-fight.trace[0].Tick)/60, printed)
			}
			again := b.sim(t, b.thing(immortal), presses)
			if slices.ContainsFunc(again.trace, func(line traceLine) bool { return line.Weapon != name }) {
				again.Accuracy = again.shareOfFamiliesThatHit(name)
			}
			agree("hit", row.Hit, again.Accuracy, printed)
		})
	}
}

const immortal = `<properties><property name="health" value="1e12"/></properties>`

func (b bout) muzzle() float64 {
	if b.middle {
		return 100.5
	}
	return 2
}

func (b bout) thing(properties string) string {
	x := b.muzzle() + b.distance + b.target.Size().X/2
	return fmt.Sprintf(`<object type="%s" x="%g" y="205">%s<point/></object>`, b.target, 10*x, properties)
}

// script fires some rounds with no pause between them, and waits until all has landed.
func (b bout) script(rounds int) string {
	if b.charge > 0 {
		return fmt.Sprintf("%d fire\n", b.charge) + strings.Repeat(fmt.Sprintf("1\n%d fire\n", b.round-1), rounds-1) + "400\n"
	}
	return fmt.Sprintf("%d fire\n400\n", (rounds-1)*b.round+1)
}

type simRun struct {
	frame.Summary
	trace []traceLine
}

type traceLine struct {
	Tick, Body            int
	Event, Weapon, Reason string
	X, Damage             float64
	Hostile               bool

	launched int
}

// sim plays a script on flat ground with an object on it. Enemies' bullets do no harm.
func (b bout) sim(t *testing.T, object, script string) (r simRun) {
	t.Helper()
	dir := t.TempDir()
	level := fmt.Sprintf(`<map orientation="orthogonal" width="400" height="45" tilewidth="5" tileheight="5">
		<properties><property name="pixels_per_meter" value="10"/></properties>
		<objectgroup><object type="solid" x="0" y="205" width="2000" height="20"/>
		<object type="player" x="%g" y="205"><point/></object>%s</objectgroup></map>`, 10*(b.muzzle()-0.5), object)
	harmless := ""
	for _, name := range []string{"cannon", "spit", "boss-fan", "boss-spiral", "boss-rain", "boss-ring"} {
		harmless += fmt.Sprintf("[%s]\ndamage = 0\ncount = 1\ndelay = \"60s\"\npool = 0\n", name)
	}
	for name, text := range map[string]string{"field.tmx": level, "moves.txt": script, "harmless.toml": harmless} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	runJSON(t, dir, &r.Summary, "sim -json -level field.tmx -script moves.txt -config harmless.toml -trace trace.jsonl "+b.flags)
	trace, err := os.ReadFile(filepath.Join(dir, "trace.jsonl"))
	for text := range bytes.Lines(trace) {
		var line traceLine
		if err = cmp.Or(err, json.Unmarshal(text, &line)); !line.Hostile && line.Weapon != "" {
			r.trace = append(r.trace, line)
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// farthest returns the reclaim of a weapon's bullet that is farthest to the right.
func (r simRun) farthest(weapon string) traceLine {
	var ends []traceLine
	launched := map[int]int{}
	for _, line := range r.trace {
		if line.Event == "fire" {
			launched[line.Body] = line.Tick
		}
		line.launched = launched[line.Body]
		if line.Event == "reclaim" && line.Weapon == weapon {
			ends = append(ends, line)
		}
	}
	return slices.MaxFunc(ends, func(a, b traceLine) int { return cmp.Compare(a.X, b.X) })
}

// shareOfFamiliesThatHit counts each bullet of a weapon as one with the shards that were
// fired as it ended.
func (r simRun) shareOfFamiliesThatHit(weapon string) float64 {
	ended := map[int]int{} // the tick of a bullet's launch, by that of its end
	launched, hit, families := map[int]int{}, map[int]bool{}, 0
	for _, line := range r.trace {
		switch {
		case line.Weapon == weapon && line.Event == "fire":
			launched[line.Body], families = line.Tick, families+1
		case line.Weapon == weapon && line.Event == "reclaim":
			ended[line.Tick] = launched[line.Body]
		}
	}
	for _, line := range r.trace {
		switch {
		case line.Event == "fire" && line.Weapon == weapon:
			launched[line.Body] = line.Tick
		case line.Event == "fire":
			launched[line.Body] = ended[line.Tick]
		case line.Damage > 0:
			hit[launched[line.Body]] = true
		}
	}
	return float64(len(hit)) / float64(families)
}

// tickOfDamage returns the tick in which the player's hits came to a total, or 0.
func (r simRun) tickOfDamage(total float64) int {
	for _, line := range r.trace {
		total -= line.Damage
		if total <= 0 {
			return line.Tick
		}
	}
	return 0
}

func runJSON[T any](t *testing.T, dir string, into *T, line string) {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("runner", strings.Fields(line)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err = cmp.Or(err, json.Unmarshal(out, into)); err != nil {
		t.Fatalf("runner %s: %v\n%s", line, err, &stderr)
	}
}
