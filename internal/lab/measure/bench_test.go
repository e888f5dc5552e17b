package measure

import (
	"testing"
	"time"

	"kniferunner/internal/content/tuning"
	"kniferunner/world"
)

func stock(name string) arms {
	for _, w := range tuning.Builtin() {
		if w.Name == name {
			return w
		}
	}
	panic("there is no built-in " + name)
}

var turretAhead = Options{Seed: 1, Targets: []Target{{Class: world.Turret, Distance: 10}}}

func measureOften(b *testing.B, options Options, weapons ...arms) {
	b.Helper()
	others := tuning.Builtin()
	for b.Loop() {
		for _, w := range weapons {
			if _, err := Weapon(w, others, options, func(float64) {}); err != nil {
				b.Fatal(err)
			}
		}
	}
}

// The manual's grid of 56 spears should take under a second.
func BenchmarkGrid(b *testing.B) {
	var grid []arms
	for speed := 10.0; speed <= 40; speed += 5 {
		for angle := -5.0; angle <= 30; angle += 5 {
			w := stock("spear")
			w.Speed = speed
			w.Angle = angle
			grid = append(grid, w)
		}
	}
	measureOften(b, turretAhead, grid...)
}

// Only the rows that fire more bullets than the knife should cost much more than it does.
func BenchmarkRow(b *testing.B) {
	for _, c := range []struct {
		name   string
		change func(*arms)
	}{
		{"knife", func(*arms) {}},
		{"misses", func(w *arms) { w.Angle = 20 }},
		{"waits", func(w *arms) { w.Delay, w.Damage = time.Minute, 40 }},
		{"large pool", func(w *arms) { w.Pool = 100_000 }},
		{"count 10", func(w *arms) { w.Count = 10 }},
		{"count 100", func(w *arms) { w.Count = 100 }},
	} {
		w := stock("knife")
		c.change(&w)
		b.Run(c.name, func(b *testing.B) { measureOften(b, turretAhead, w) })
	}
}

func BenchmarkBestAim(b *testing.B) {
	for name, target := range map[string]Target{
		"turret": {Class: world.Turret, Distance: 10},
		"flyer":  {Class: world.Flyer, Distance: 10},
		"crowd":  {Class: world.Walker, Distance: 10, Crowd: true},
	} {
		b.Run(name, func(b *testing.B) {
			measureOften(b, Options{Seed: 1, Targets: []Target{target}, BestAim: true}, stock("spear"))
		})
	}
}
