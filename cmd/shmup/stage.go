package main

import (
	"math"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
)

// The ship's weapons: a wide one, and a narrow one for when it creeps.
var shipWeapons = []weapon.Weapon{
	{Name: "wide", Kind: "knife", Sprite: "bullet-knife", Count: 3, Spread: 16, Delay: 110 * time.Millisecond, Speed: 36, Damage: 1, Lifetime: time.Second},
	{Name: "narrow", Kind: "spear", Sprite: "bullet-bolt", Delay: 70 * time.Millisecond, Speed: 48, Damage: 2, Lifetime: time.Second},
}

// A breed is a kind of enemy.
type breed struct {
	sprite, shot         string        // its own picture, and its bullets'
	radius, spin, health float64       // m, rad/s, hit points
	most                 int           // in play at once, and so how many are built
	pattern              string        // a file in patterns
	delay                time.Duration // between two starts of that
	path                 func(seconds float64) physics.Vec
	boss                 bool
	next                 *breed // takes its place when it dies
}

var (
	bat    = &breed{sprite: "flyer", radius: 0.7, health: 2, most: 12, path: swoop, pattern: "peck", shot: "bullet-ember", delay: 1700 * time.Millisecond}
	saw    = &breed{sprite: "saw", radius: 0.9, spin: 5, health: 12, most: 5, path: fall, pattern: "ring", shot: "bullet-ring", delay: 1500 * time.Millisecond}
	spider = &breed{sprite: "weaver", radius: 1.1, health: 60, most: 3, path: dangle, pattern: "web", shot: "fragile", delay: 1600 * time.Millisecond}
	eye    = &breed{sprite: "boss-1", radius: 2.2, health: 240, most: 1, path: hover, pattern: "wheel", shot: "bullet-ring", delay: 1300 * time.Millisecond, boss: true, next: sore}
	sore   = &breed{sprite: "boss-2", radius: 2.2, health: 280, most: 1, path: hover, pattern: "bloom", shot: "fragile", delay: 1200 * time.Millisecond, boss: true, next: blind}
	blind  = &breed{sprite: "boss-3", radius: 2.2, health: 320, most: 1, path: hover, pattern: "lattice", shot: "bullet-ember", delay: 900 * time.Millisecond, boss: true}
	breeds = []*breed{bat, saw, spider, eye, sore, blind}
)

// The paths start just above the field, whose middle is the origin.
func swoop(t float64) physics.Vec  { return physics.Vec{X: 7 * math.Cos(t*1.1), Y: 13 - 3.5*t} }
func fall(t float64) physics.Vec   { return physics.Vec{X: 5.5 - t/3, Y: 13 - 2.5*t} }
func dangle(t float64) physics.Vec { return physics.Vec{X: 4.5, Y: 6.5 + 7*math.Pow(t/5-1, 6)} }
func hover(t float64) physics.Vec  { return physics.Vec{X: 3 * math.Sin(t/2), Y: 7 + 8*math.Exp(-t)} }

// The timeline sends in count enemies, gap ticks apart. Their path's x is multiplied by side.
var timeline = []struct {
	second     int
	breed      *breed
	count, gap int
	side       float64
}{
	{3, bat, 5, 25, 1}, {7, bat, 5, 25, -1},
	{11, saw, 2, 100, 1}, {13, saw, 2, 100, -1},
	{19, spider, 1, 1, 0}, {22, bat, 6, 20, 1},
	{27, saw, 2, 90, -1}, {28, bat, 6, 20, -1}, {30, saw, 2, 90, 1},
	{35, spider, 1, 1, 1}, {36, spider, 1, 1, -1}, {40, bat, 6, 20, 0.6},
	{48, eye, 1, 1, 1},
}
