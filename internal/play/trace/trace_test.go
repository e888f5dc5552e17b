package trace

import (
	"bytes"
	"encoding/json"
	"math"
	"testing"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

func written(t *testing.T, ticks ...[]world.Event) []byte {
	t.Helper()
	var out bytes.Buffer
	w := NewWriter(&out)
	for _, events := range ticks {
		w.Step(events)
	}
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestFiresHitsAndReclaimsEachMakeALine(t *testing.T) {
	at := physics.Vec{X: 14.500000001, Y: math.Copysign(0, -1)}
	got := written(t, nil, []world.Event{
		{Kind: world.Fired, Body: 2, At: at, Weapon: "spit", Hostile: true},
		{Kind: world.Jumped},
		{Kind: world.Hit, Body: 2, At: at, Weapon: "knife", Class: world.Dummy, Amount: 7.5},
		{Kind: world.Hit, Weapon: "knife"},
		{Kind: world.Reclaimed, Body: 2, At: at, Weapon: "knife", Reason: bullet.Collision},
	})
	want := `{"tick": 2, "event": "fire", "body": 2, "x": 14.5, "y": 0, "weapon": "spit", "hostile": true}
{"tick": 2, "event": "hit", "body": 2, "x": 14.5, "y": 0, "target": "dummy", "damage": 7.5, "weapon": "knife"}
{"tick": 2, "event": "hit", "body": 0, "x": 0, "y": 0, "target": "ground", "damage": 0, "weapon": "knife"}
{"tick": 2, "event": "reclaim", "body": 2, "x": 14.5, "y": 0, "reason": "collision", "weapon": "knife"}
`
	if string(got) != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestWhatThePlayerAndTheMachinesDoMakesLinesToo(t *testing.T) {
	at := physics.Vec{X: 3, Y: 4}
	got := written(t, []world.Event{
		{Kind: world.Dashed, At: at, Direction: physics.Vec{Y: 1}, Amount: 26, Weapon: "knife"},
		{Kind: world.Arrived, At: at},
		{Kind: world.Arrived, At: at, Class: world.Flyer, Amount: 20},
		{Kind: world.Gathered, At: at, Body: 9, Weapon: "glass"},
		{Kind: world.Released, At: at, Body: 9, Weapon: "glass"},
		{Kind: world.Hurt, At: at, Amount: 25},
		{Kind: world.Signalled, Signal: "door", Amount: 1},
		{Kind: world.Signalled, Signal: "door"},
		{Kind: world.Severed, At: at},
	})
	want := `{"tick": 1, "event": "dash", "x": 3, "y": 4, "target": "knife", "angle": 90, "speed": 26, "weapon": "knife"}
{"tick": 1, "event": "strike", "x": 3, "y": 4, "target": "flyer", "damage": 20}
{"tick": 1, "event": "gather", "body": 9, "x": 3, "y": 4, "weapon": "glass"}
{"tick": 1, "event": "release", "body": 9, "x": 3, "y": 4, "weapon": "glass"}
{"tick": 1, "event": "hurt", "x": 3, "y": 4, "damage": 25}
{"tick": 1, "event": "signal", "name": "door", "on": true}
{"tick": 1, "event": "signal", "name": "door", "on": false}
{"tick": 1, "event": "rope", "x": 3, "y": 4}
`
	if string(got) != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestAnyWeaponNameStaysText(t *testing.T) {
	const name = "a\"b\\c\n\x01é刀"
	var line struct{ Weapon string }
	if err := json.Unmarshal(written(t, []world.Event{{Kind: world.Fired, Weapon: name}}), &line); err != nil || line.Weapon != name {
		t.Errorf("got %q, %v", line.Weapon, err)
	}
}
