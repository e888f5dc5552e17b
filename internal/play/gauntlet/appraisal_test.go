package gauntlet_test

import (
	"math"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/gauntlet"
)

func TestAnAppraisalGivesEachCardItsOwnGain(t *testing.T) {
	const file = `
[card.paint]
title = "Paint"
text = "It only looks different."
sprite = "orb"

[card.triple]
title = "Triple"
text = "Three at a time."
multiply.count = 3
`
	flags := &tuning.Flags{From: fileio.Memory{"cards.toml": []byte(file)}, Configs: []string{"cards.toml"}}
	rooms, err := gauntlet.BuiltInRooms()
	if err != nil {
		t.Fatal(err)
	}
	state := gauntlet.Begin(gauntlet.Setup{})
	state.Cards = []string{"paint", "triple"}
	g, err := gauntlet.New(state, gauntlet.Source{Rooms: rooms, Tune: func(c tuning.Config) (tuning.Loadout, error) { return flags.Over(c.Loadout) }})
	if err != nil {
		t.Fatal(err)
	}
	a, err := g.Appraise()
	if err != nil {
		t.Fatal(err)
	}
	if _, known := a.Gain(0, 1); known {
		t.Error("a gain is known before anything has been measured")
	}
	for !a.Done() {
		if err := a.Step(); err != nil {
			t.Fatal(err)
		}
	}
	if paint, _ := a.Gain(0, 1); paint != (gauntlet.Gain{Damage: 1, Bullets: 1}) {
		t.Errorf("another look gains %+v", paint)
	}
	if triple, _ := a.Gain(1, 2); math.Abs(triple.Bullets-3) > 0.1 || triple.Damage <= 1 {
		t.Errorf("three at a time gain %+v", triple)
	}
}
