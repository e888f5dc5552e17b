package link

import (
	"errors"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/challenge"
	"kniferunner/physics"
)

// beatPrefix begins the part of a fragment that holds a challenge. It comes last, after any level and an "&".
const beatPrefix = "beat="

const (
	// ChatLength is the most characters of a link to a run, besides the page's address and any map or
	// weapons. The strictest of the usual chat programs takes 2,000 in a message.
	ChatLength = 1850
	// leastForRun is what a run is given even so, where weapons have taken the rest.
	leastForRun = 900
)

// A Course is what a challenge is run on.
type Course struct {
	Source  string // It is a built-in level, the Gauntlet or a map.
	Bundle  level.Bundle
	Engine  physics.Engine
	Weapons *tuning.Loadout // It is nil if they are as they come.
}

// Beat returns what follows a web build's address in a link to a challenge.
func Beat(course Course, c *challenge.Challenge) (string, error) {
	var pairs []string
	name, fragment := "", "#"
	if level.IsBuiltIn(course.Source) {
		name = course.Source
		pairs = append(pairs, "level="+escape(name))
	} else {
		packed, err := packAlone(course.Source, course.Bundle)
		if err != nil {
			return "", err
		}
		fragment = packed + "&"
	}
	if course.Weapons != nil {
		pairs = append(pairs, Encode(*course.Weapons))
	}
	if course.Engine != physics.Swept {
		pairs = append(pairs, "engine="+string(course.Engine))
	}
	query := ""
	if len(pairs) > 0 {
		query = "?" + strings.Join(pairs, "&")
	}
	start := query + fragment + beatPrefix
	return start + c.Encode(name, max(ChatLength-len(start), leastForRun)), nil
}

// packAlone returns the fragment of a map, without the levels that follow it.
func packAlone(source string, b level.Bundle) (string, error) {
	chain, err := level.LoadChain(source, b)
	if err != nil {
		return "", err
	}
	alone, err := level.Pack(chain[0])
	if err != nil {
		return "", err
	}
	fragment := fragmentOf(alone)
	if fragment == "" {
		return "", errors.New("this map is too much for a link; share the level as a zip, and save the run as a replay")
	}
	return fragment, nil
}

// takeFragment reads the level and the challenge in a fragment, without its "#".
func (r *Request) takeFragment(fragment string) error {
	name := r.Flags.Level
	rest, text, hasChallenge := strings.Cut("&"+withoutSpaces.Replace(fragment), "&"+beatPrefix)
	if err := r.takeLevel(strings.TrimPrefix(rest, "&")); err != nil || !hasChallenge {
		return err
	}
	c, err := challenge.Decode(name, text)
	switch {
	case errors.Is(err, challenge.ErrNoGhost):
		r.Warnings = append(r.Warnings, err.Error())
	case err != nil:
		return err
	}
	if r.Flags.Level == "" || (r.Flags.Level == level.Gauntlet) != (c.Contest == challenge.Rooms) {
		return errors.New("the link's run does not belong to its level; ask for the whole link again")
	}
	r.Challenge = c
	return nil
}
