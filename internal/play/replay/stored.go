package replay

import (
	"strings"
	"unicode"

	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// The types in this file are the format. They repeat the game's own so that a
// change to those cannot change what old files mean. No float is omitted when
// zero, which would lose the sign of −0.

type storedPoint [2]float64

func storePoint(v physics.Vec) storedPoint { return storedPoint{v.X, v.Y} }

func (p storedPoint) restore() physics.Vec { return physics.Vec{X: p[0], Y: p[1]} }

// A storedShape is x and y of each point in turn.
type storedShape []float64

func storeShape(points []physics.Vec) storedShape {
	s := make(storedShape, 0, 2*len(points))
	for _, p := range points {
		s = append(s, p.X, p.Y)
	}
	return s
}

func (s storedShape) restore() []physics.Vec {
	points := make([]physics.Vec, len(s)/2)
	for i := range points {
		points[i] = physics.Vec{X: s[2*i], Y: s[2*i+1]}
	}
	return points
}

type storedPatch struct {
	Material string      `json:"material"`
	Open     bool        `json:"open"`
	Points   storedShape `json:"points"`
}

// A storedBeginning follows the shapes, things and weapons that belong to it.
type storedBeginning struct {
	Name    string       `json:"level"`
	BuiltIn bool         `json:"built_in"`
	Size    storedPoint  `json:"size"`
	Start   storedPoint  `json:"start"`
	Arsenal []string     `json:"arsenal,omitempty"`
	InHand  string       `json:"in_hand"`
	Seed    uint64       `json:"seed,string"`
	Engine  string       `json:"engine"`
	Resume  *storedPoint `json:"resume,omitempty"`

	Wounds     float64      `json:"wounds,omitempty"`
	FallDamage float64      `json:"fall_damage,omitempty"`
	Stage      *frame.Stage `json:"stage,omitempty"`
}

func storeBeginning(b Beginning) storedBeginning {
	s := storedBeginning{
		Name: b.Name, BuiltIn: b.BuiltIn,
		Size: storePoint(b.Level.Size), Start: storePoint(b.Level.Start), Arsenal: b.Level.Arsenal,
		InHand: b.Settings.Weapon, Seed: b.Settings.Seed, Engine: string(b.Settings.Engine),
		Wounds: b.Settings.Stakes.Wounds, FallDamage: b.Settings.Stakes.FallDamage, Stage: b.Stage,
	}
	if b.Settings.Resume != nil {
		s.Resume = new(storePoint(*b.Settings.Resume))
	}
	return s
}

func (s storedBeginning) restore(level world.Level, weapons []weapon.Weapon) *Beginning {
	level.Size = s.Size.restore()
	level.Start = s.Start.restore()
	level.Arsenal = s.Arsenal
	settings := world.Settings{Weapons: weapons, Weapon: s.InHand, Seed: s.Seed, Engine: physics.Engine(s.Engine)}
	if s.Resume != nil {
		settings.Resume = new(s.Resume.restore())
	}
	settings.Stakes = world.Stakes{Wounds: s.Wounds, FallDamage: s.FallDamage}
	makePrintable(s.Stage)
	return &Beginning{Name: printable(s.Name), BuiltIn: s.BuiltIn, Level: &level, Settings: settings, Stage: s.Stage}
}

// printable replaces what a terminal would obey instead of showing.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return unicode.ReplacementChar
	}, text)
}
