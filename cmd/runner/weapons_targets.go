package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"kniferunner/internal/lab/measure"
	"kniferunner/internal/suggest"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// These limit the fights of one row, and of all rows together.
const maxTargets, maxFights = 200, 10_000

// crowd is the name of a row of walkers, unless an actor has it.
const crowd = "crowd"

// parseTargets returns each of a list of classes at each of a list of distances.
func parseTargets(classes, distances string, actors []actor.Type) ([]measure.Target, error) {
	if classes == "" {
		return nil, nil
	}
	names, lengths := strings.Split(classes, ","), strings.Split(distances, ",")
	if n := len(names) * len(lengths); n > maxTargets {
		return nil, usagef("-target and -distance make %d fights for each weapon; the most is %d", n, maxTargets)
	}
	var targets []measure.Target
	for _, name := range names {
		target, err := findTarget(name, actors)
		if err != nil {
			return nil, err
		}
		for _, length := range lengths {
			target.Distance, err = parseDistance(length)
			if err != nil {
				return nil, err
			}
			if slices.Contains(targets, target) {
				return nil, usagef("-target and -distance give %s twice; remove one", describeTarget(target))
			}
			targets = append(targets, target)
		}
	}
	return targets, nil
}

func parseDistance(text string) (float64, error) {
	metres, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(text), "m")), 64)
	if err != nil || !(metres >= 0 && metres <= measure.MaxDistance) {
		return 0, usagef("-distance has %s; give metres from 0 to %d, such as 12.5 or 3,10,25", suggest.Quote(text), measure.MaxDistance)
	}
	return math.Abs(metres), nil // It may be −0.
}

func findTarget(name string, actors []actor.Type) (measure.Target, error) {
	switch class := world.Class(strings.ToLower(strings.TrimSpace(name))); {
	case slices.Contains(measure.Targets(actors...), class):
		return measure.Target{Class: class}, nil
	case class == crowd:
		return measure.Target{Class: world.Walker, Crowd: true}, nil
	case slices.Contains(world.Classes(), class):
		return measure.Target{}, usagef("-target: bullets alone cannot destroy the class %s; choose %s", class, suggest.List(targetNames(actors...)))
	}
	return measure.Target{}, usagef("-target: there is no class %s; %s", suggest.Quote(name), suggest.Fix(name, targetNames(actors...)))
}

func targetNames(actors ...actor.Type) (names []string) {
	for _, class := range measure.Targets(actors...) {
		names = append(names, string(class))
	}
	return append(names, crowd)
}

func targetName(t measure.Target) string {
	if t.Crowd {
		return crowd
	}
	return string(t.Class)
}

func describeTarget(t measure.Target) string {
	return fmt.Sprintf("%s at %g m", targetName(t), t.Distance)
}
