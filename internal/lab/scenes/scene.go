// Package scenes holds the physics tests. Each is a small scene with a formula for what should
// happen in it, written once and used three ways: by go test ./physics/..., by runner physics, and in
// a window.
//
// To read a test, open the file of its topic, such as friction.go. To add one, write a [Scene]
// there, list it in [Topics], and give it a fault in physics/testdata/faults.toml.
//
// To get a verdict, call [Scene.Check]. To watch one, rewind it and meddle with it, call
// [Scene.Play].
//
// In formulas, g is gravity, t the time and h the length of a tick.
package scenes

import (
	"fmt"
	"slices"
	"strings"

	"kniferunner/internal/suggest"
	"kniferunner/physics"
)

// A Scene is one physics test.
type Scene struct {
	Name  string
	Shows string // It is one sentence.

	setUp func(*rig) Claim
}

// A Claim says what a scene measures, and what that should be at each moment.
type Claim struct {
	Quantity, Unit string
	Formula        string // It is Expect, for people.
	Expect         func(t float64) float64
	Tolerance      Tolerance

	measure func() float64

	// The claim is judged in every tick between these times, in seconds. Most hold from the start.
	// One about a collision begins after it, as that may come a tick early or late.
	from, until float64
}

// Gravity is in m/s², downwards.
const (
	// UsualGravity is the game's.
	UsualGravity = 30
	// LeastGravity keeps every scene quick enough for box2d, which puts slow bodies to sleep.
	LeastGravity = 1
	// MostGravity keeps every scene long enough to take twenty ticks or so.
	MostGravity = 100
)

// Settings are what may differ between two runs of a scene.
type Settings struct {
	Gravity float64
	Engine  physics.Engine
}

// Usual returns the game's settings.
func Usual() Settings { return Settings{UsualGravity, physics.Swept} }

// Check returns an error unless the formulas hold under the settings. It begins with the setting's name.
func (s Settings) Check() error {
	if !(s.Gravity >= LeastGravity && s.Gravity <= MostGravity) {
		return fmt.Errorf("gravity is %v; it must be from %d to %d m/s², downwards", s.Gravity, LeastGravity, MostGravity)
	}
	if s.Engine != physics.Swept && s.Engine != physics.Pooled {
		return fmt.Errorf("engine is %s; it must be %s or %s", suggest.Quote(string(s.Engine)), physics.Swept, physics.Pooled)
	}
	return nil
}

// A Choice is what a command or a link asks to watch.
type Choice struct {
	Name     string // It is that of a scene or a topic, or "" for the list of them all.
	Settings Settings
}

// A Topic is some scenes that belong together.
type Topic struct {
	Name   string
	Scenes []Scene
}

// All returns the scenes of every topic.
func All() (all []Scene) {
	for _, topic := range Topics() {
		all = append(all, topic.Scenes...)
	}
	return all
}

// Named returns the scene with a name, or the scenes of the topic with that name.
func Named(name string) ([]Scene, error) {
	var names []string
	for _, topic := range Topics() {
		if strings.EqualFold(topic.Name, name) {
			return topic.Scenes, nil
		}
		names = append(names, topic.Name)
		for _, scene := range topic.Scenes {
			if strings.EqualFold(scene.Name, name) {
				return []Scene{scene}, nil
			}
			names = append(names, scene.Name)
		}
	}
	return nil, fmt.Errorf("there is no scene or topic %s; %s", suggest.Quote(name), suggest.Alike(name, names))
}

// Topic returns the topic that lists the scene.
func (s Scene) Topic() Topic {
	for _, topic := range Topics() {
		if slices.ContainsFunc(topic.Scenes, func(other Scene) bool { return other.Name == s.Name }) {
			return topic
		}
	}
	return Topic{}
}
