// Package challenge is "Beat my run": a finished run's score and ghost, as text for a link.
//
// Make a [Challenge] of a run and [Challenge.Encode] it. Whoever is sent that calls [Decode], plays
// the same level, and has [Challenge.Judge] say who won. Nothing proves that a score was earned.
package challenge

import (
	"hash/crc32"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/ghost"
)

// A Contest says what decides a race.
type Contest uint8

// These are the contests. Links hold their numbers.
const (
	Time     Contest = iota // The quicker win of a level is better.
	Distance                // The longer endless run is.
	Rooms                   // A run of the Gauntlet goes by its rooms, and then by its time if it was won or else by its foes.
	contests
)

// A Score is how a run ended.
type Score struct {
	Ticks, Metres int
	Rooms, Foes   int // These are for the Gauntlet.
	Assisted      bool
}

// A Leg is the part of a run that was played in one map.
type Leg struct {
	Place Place
	Ghost ghost.Track
}

// A Place stands for one layout of a map.
type Place uint32

// PlaceOf returns a level's.
func PlaceOf(l *level.Level) Place { return Place(crc32.ChecksumIEEE([]byte(l.Layout))) }

// A Challenge is a run to beat.
type Challenge struct {
	Contest Contest
	Score   Score
	Setup   gauntlet.Setup // Outside the Gauntlet it has only a seed.
	Legs    []Leg          // A level has one, and the Gauntlet one for each room that was entered.
}

// GhostIn returns the sender's ghost for a level that comes after so many rooms. It reports
// false if they were not in that level, as it is laid out now.
func (c *Challenge) GhostIn(l *level.Level, rooms int) (ghost.Track, bool) {
	if rooms >= len(c.Legs) || c.Legs[rooms].Place != PlaceOf(l) {
		return ghost.Track{}, false
	}
	return c.Legs[rooms].Ghost, true
}
