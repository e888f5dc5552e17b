package field_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/lab/field"
	"kniferunner/physics"
)

func start(t testing.TB, text string, o field.Options) *field.Field {
	t.Helper()
	p, err := pattern.Parse("test.xml", text)
	if err != nil {
		t.Fatal(err)
	}
	f, err := field.New(p, o)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func play(t testing.TB, text string, ticks int, o field.Options) *field.Field {
	t.Helper()
	f := start(t, text, o)
	for f.Ticks() < ticks && !f.Over() {
		if err := f.Step(); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

// fire is a bullet at an absolute direction, with a speed and some commands.
func fire(direction, speed string, commands ...string) string {
	return `<fire><direction type="absolute">` + direction + `</direction><speed>` + speed + `</speed>` +
		`<bullet><action>` + strings.Join(commands, "") + `</action></bullet></fire>`
}

func top(commands ...string) string {
	return `<action label="top">` + strings.Join(commands, "") + `</action>`
}

func change(what, mode, to, term string) string {
	name := strings.ToLower(what)
	return `<change` + what + `><` + name + ` type="` + mode + `">` + to + `</` + name + `><term>` + term + `</term></change` + what + `>`
}

// A bullet moves in tick 0 and its script starts in tick 1, so a change shows from tick 2.
func TestTheCornersOfTheLanguage(t *testing.T) {
	type at = physics.Vec
	aim := field.Target().Unit()
	for _, c := range []struct {
		name, kind, body string
		ticks            int
		want             []at
	}{
		{"a bare bullet is aimed, at speed 1", "none", top(`<fire><bullet/></fire>`), 10, []at{aim.Scale(10)}},
		{"% binds as * does, and keeps fractions", "none", top(fire("90", "1+7.5%4*2")), 1, []at{{X: 8}}},
		{"% takes the sign of its left", "none", top(fire("90", "-7%4")), 1, []at{{X: -3}}},
		{"operators go from the left", "none", top(fire("90", "8/2/2-1-(-2)*$rank")), 1, []at{{X: 2}}},
		{"a horizontal pattern's left is down", "horizontal", top(fire("270", "2")), 1, []at{{Y: 2}}},
		{"and so is its acceleration's", "horizontal",
			top(fire("0", "0", `<accel><horizontal>-2</horizontal><vertical>3</vertical><term>1</term></accel>`)), 3, []at{{X: 3, Y: 2}}},
		{"an acceleration is reached evenly, and stays", "vertical",
			top(fire("0", "0", `<accel><vertical>3</vertical><term>3</term></accel>`)), 6, []at{{Y: 1 + 2 + 3 + 3}}},
		{"a sequence begins aimed at speed 1", "none",
			top(`<repeat><times>2</times><action><fire><direction type="sequence">180</direction><speed type="sequence">2</speed><bullet/></fire></action></repeat>`),
			1, []at{aim, aim.Scale(-3)}},
		{"a change in sequence is a rate", "none", top(fire("90", "1", change("Speed", "sequence", "2", "2"))), 5, []at{{X: 1 + 1 + 3 + 5 + 5}}},
		{"a term of 0 takes a tick", "none", top(fire("90", "1", change("Direction", "absolute", "180", "0"))), 3, []at{{X: 2, Y: 1}}},
		{"a turn goes the shorter way", "none", top(fire("315", "1", change("Direction", "absolute", "45", "2"))), 3, []at{{X: -math.Sqrt2, Y: -math.Sqrt2 - 1}}},
		{"a repeat runs at least once", "none", top(`<repeat><times>0</times><action>`, fire("90", "1"), `</action></repeat>`), 1, []at{{X: 1}}},
		{"a wait drops its fraction", "none", top(`<wait>1.9</wait>`, fire("90", "1")), 3, []at{{X: 2}}},
		{"a missing parameter is 1", "none",
			top(`<actionRef label="a"><param>90</param></actionRef>`) + `<action label="a">` + fire("$1", "$2") + `</action>`, 1, []at{{X: 1}}},
		{"a bullet keeps the parameters of its birth", "none",
			top(`<actionRef label="a"><param>5</param></actionRef>`) + `<action label="a">` + fire("90", "0", change("Speed", "absolute", "$1", "1")) + `</action>`,
			3, []at{{X: 5}}},
		{"one that vanishes still finishes its tick", "none",
			top(fire("90", "1", `<vanish/>`, fire("180", "1"), `<wait>1</wait>`, fire("0", "1"))), 3, []at{{X: 1, Y: 2}}},
		{"tops run at once, on one emitter", "none",
			top(change("Speed", "absolute", "2", "1")) + `<action label="topmost"><wait>3</wait>` + fire("90", "1") + `</action>`, 4, []at{{X: 1, Y: 4}}},
		{"recursion that waits goes on for ever", "none",
			top(`<actionRef label="a"/>`) + `<action label="a">` + fire("90", "1", `<wait>1</wait><vanish/>`) + `<wait>2</wait><actionRef label="a"/><wait>1</wait></action>`,
			2001, []at{{X: 1}}},
		{"a bullet just on the edge stays", "none", top(fire("180", "1.6"), fire("90", "1.61")), 200, []at{{Y: 320}}},
		{"one faster than any body keeps its speed", "none", top(fire("90", "100"), `<fire><direction type="absolute">0</direction><speed>50</speed><bullet/></fire>`),
			3, []at{{X: 300}, {Y: -150}}},
	} {
		got := play(t, `<bulletml type="`+c.kind+`">`+c.body+`</bulletml>`, c.ticks, field.Options{Rank: 0.5}).Places()
		for i := range max(len(got), len(c.want)) {
			if len(got) != len(c.want) || got[i].Sub(c.want[i]).Len() > 1e-9 {
				t.Errorf("%s: got %v, want %v", c.name, got, c.want)
				break
			}
		}
	}
}

func TestRandFollowsTheSeed(t *testing.T) {
	place := func(seed uint64) physics.Vec {
		return play(t, `<bulletml>`+top(fire("$rand*360", "1"))+`</bulletml>`, 1, field.Options{Seed: seed}).Places()[0]
	}
	if first, again, other := place(1), place(1), place(2); first != again || first == other {
		t.Errorf("got %v, %v and %v", first, again, other)
	}
}

func TestATrailHasAPointOnlyWhereItBends(t *testing.T) {
	f := start(t, `<bulletml>`+top(fire("90", "2", `<wait>8</wait>`, change("Direction", "absolute", "180", "1")))+`</bulletml>`, field.Options{})
	var trails field.Trails
	for range 30 {
		if err := f.Step(); err != nil {
			t.Fatal(err)
		}
		trails.Extend(f)
	}
	same := func(a, b physics.Vec) bool { return a.Sub(b).Len() < 1e-9 }
	if len(trails.Paths) != 1 || !slices.EqualFunc(trails.Paths[0], []physics.Vec{{X: 2}, {X: 20}, {X: 20, Y: 40}}, same) {
		t.Errorf("got %v", trails.Paths)
	}
}
