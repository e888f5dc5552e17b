package run

import (
	"cmp"
	"flag"
	"fmt"
	"slices"
	"strings"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Target is the actor that the range has in place of its dummies. With no class, it has those.
type Target struct {
	Class     world.Class
	HoldsFire bool
}

// A targetChoice lasts from one visit to the range to the next.
type targetChoice struct {
	Target
	placed bool // The range has been played with it, so its name is no typo.
}

func (c *targetChoice) addFlags(set *flag.FlagSet) {
	set.Func("target", "with -level range, the `name` of an enemy or a boss to fight in place of the dummies", func(name string) error {
		c.Class = world.Class(strings.ToLower(name))
		return nil
	})
	set.BoolVar(&c.HoldsFire, "hold-fire", false, "have the range's -target fire nothing")
}

// flags returns the part of a command line that asks for the target.
func (t Target) flags() string {
	switch {
	case t.Class == "":
		return ""
	case t.HoldsFire:
		return " -target " + string(t.Class) + " -hold-fire"
	}
	return " -target " + string(t.Class)
}

// Target returns the range's target.
func (r *Run) Target() Target { return r.target.Target }

// Targets returns the classes that can be one.
func (r *Run) Targets() []world.Class { return enemiesOf(r.world.Level()) }

// SetTarget makes a new world of the range, with the same weapons and the same one in hand.
// On an error the old world stays.
func (r *Run) SetTarget(t Target) error {
	before := *r.target
	*r.target = targetChoice{Target: t}
	err := r.reload(t.Class == before.Class)
	if err != nil {
		*r.target = before
	}
	return err
}

// placeTarget puts the target in a level, if that is the range. One whose row has since been
// taken out of its file gives way to the dummies.
func (r *Run) placeTarget(l *level.Level) error {
	t := r.target
	if t.Class == "" || r.source != level.Range {
		return nil
	}
	switch enemies := enemiesOf(l.Rules); {
	case slices.Contains(enemies, t.Class):
		t.placed = true
		l.Rules = t.placedIn(*l.Rules)
		l.Rules.Start = *cmp.Or(r.options.Start, &physics.Vec{X: shooterX, Y: floor})
	case t.placed:
		t.Class = ""
	default:
		return unknownTarget(t.Class, enemies)
	}
	return nil
}

func enemiesOf(l *world.Level) []world.Class {
	kinds := l.Catalogue()
	return slices.DeleteFunc(kinds.Classes(), func(c world.Class) bool { return !kinds.Kind(c).Traits.Enemy })
}

func unknownTarget(class world.Class, enemies []world.Class) error {
	var names []string
	for _, each := range enemies {
		names = append(names, string(each))
	}
	return &UsageError{fmt.Sprintf("there is no target %s; %s", suggest.Quote(string(class)), suggest.Fix(string(class), names))}
}

// These places in the range are in metres from its bottom left. All are beyond its thin wall.
const (
	floor    = 2
	shooterX = 17
	targetX  = 28
	barrelX  = 34
)

const (
	targetGroup  = "target"
	targetReturn = 1500 * time.Millisecond
)

// placedIn returns the range with the target in place of its dummies and crates.
func (t Target) placedIn(rules world.Level) *world.Level {
	const hoverHeight = 3 // m
	is := rules.Catalogue().Kind(t.Class).Traits
	target := world.Thing{Class: t.Class, Area: pointAt(targetX, floor), Group: targetGroup}
	if is.Flies && !is.Staged {
		target.Area = pointAt(targetX, floor+hoverHeight)
	}
	wave := world.Thing{Class: world.Wave, Area: physics.Rect{Max: rules.Size}, Group: targetGroup, Lock: is.Boss, Period: targetReturn}

	rules.Things = slices.DeleteFunc(slices.Clone(rules.Things), func(each world.Thing) bool {
		return each.Class == world.Dummy || each.Class == world.Crate
	})
	rules.Things = append(rules.Things, wave, t.armed(target))
	if is.Shields { // It needs another to shield.
		rules.Things = append(rules.Things, t.armed(world.Thing{Class: world.Turret, Area: pointAt(targetX, floor), Group: targetGroup}))
	}
	if is.Defends {
		rules.Things = append(rules.Things, armourBreakers(is.Boss)...)
	}
	return &rules
}

// armed returns an enemy that holds its fire if the target does.
func (t Target) armed(enemy world.Thing) world.Thing {
	if t.HoldsFire {
		enemy.Overrides = "holds-fire=true"
	}
	return enemy
}

// armourBreakers returns a barrel, and a weight on a rope above the target.
func armourBreakers(forBoss bool) []world.Thing {
	const side, ropeLength, kilograms = 1.6, 3, 60
	const usualHeight, bossHeight = 6, 14.4 // These are metres from the floor to the weight's middle.
	middle := physics.Vec{X: targetX, Y: floor + usualHeight}
	if forBoss {
		middle.Y = floor + bossHeight
	}
	size := physics.Vec{X: side, Y: side}
	knot := middle.Add(physics.Vec{Y: side / 3})
	hook := knot.Add(physics.Vec{Y: ropeLength})
	return []world.Thing{
		{Class: world.Barrel, Area: pointAt(barrelX, floor)},
		{Class: world.Crate, Area: physics.RectAt(middle, size), Form: &world.Form{Size: size, Round: true}, Mass: kilograms},
		{Class: world.Rope, Area: physics.Rect{Min: knot, Max: hook}, Path: &world.Line{Points: []physics.Vec{hook, knot}}},
	}
}

func pointAt(x, y float64) physics.Rect {
	return physics.RectAt(physics.Vec{X: x, Y: y}, physics.Vec{})
}
