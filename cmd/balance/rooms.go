package main

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/gauntlet"
)

// A room must be cleared with each of these: one that is thrown straight, one that can neither
// stick nor dash, and one that hunts. Each world adds its part to those before.
var builds = [][3]string{
	{"fan skewer", "twins frenzy legion lightning", "twins longshot torrent frenzy fork"},
	{"glass twins", "fan powder frenzy barrage", "frenzy twins torrent cleaver glass skewer"},
	{"seeker fan", "frenzy lightning twins swarm", "glass cleaver thunderhead frenzy point-blank hive"},
}

// checkRooms plays the rooms of some names, or all of them.
func (r *report) checkRooms(names []string) {
	const leastRooms = 45
	rooms, err := gauntlet.BuiltInRooms()
	if err != nil {
		r.fail("%v", err)
		return
	}
	rooms = slices.DeleteFunc(rooms, func(room gauntlet.Room) bool {
		isNamed := func(name string) bool { return strings.HasPrefix(path.Base(room.Name), path.Base(name)) }
		return room.Room == level.Hall || len(names) > 0 && !slices.ContainsFunc(names, isNamed)
	})
	fmt.Printf("%-26s %-9s %7s %8s %7s %7s\n", "room", "kind", "cleared", "seconds", "hurt", "dashes")
	for _, room := range rooms {
		r.checkRoom(room)
	}
	r.require(len(rooms) >= leastRooms || len(names) > 0 && len(rooms) > 0, "rooms: %d", len(rooms))
}

func (r *report) checkRoom(room gauntlet.Room) {
	const mostSeeds = 2
	var plays []*play
	for _, seed := range r.seeds[:min(len(r.seeds), mostSeeds)] {
		for _, build := range builds {
			plays = append(plays, newVisit(room, seed, build))
		}
	}
	r.playAll(plays)

	var cleared, dashes int
	var seconds, hurt float64
	for _, p := range plays {
		if p.won() {
			cleared++
		}
		if p.stuck != nil {
			r.fail("%v: %v", p, p.stuck)
		}
		seconds += p.Seconds
		hurt += p.hurt
		dashes += p.dashes
	}
	n := float64(len(plays))
	fmt.Printf("%-26s %-9s %5d/%d %8.0f %7.0f %7.1f\n", path.Base(room.Name), room.Room, cleared, len(plays), seconds/n, hurt/n, float64(dashes)/n)
	if 3*cleared < 2*len(plays) {
		r.fail("%s is cleared in only %d plays of %d", room.Name, cleared, len(plays))
	}
}

// newVisit returns a play of one room, as the third of its world or as its boss.
func newVisit(room gauntlet.Room, seed uint64, build [3]string) *play {
	world := slices.Index(level.Worlds(), strings.ToLower(room.World))
	p := newRun(seed, gauntlet.Picker{})
	p.from.Rooms = world*level.RoomsInAWorld + 2
	if room.Room == level.BossRoom {
		p.from.Rooms = (world+1)*level.RoomsInAWorld - 1
	}
	p.from.Door.Room = room.Source
	p.from.Cards = strings.Fields(strings.Join(build[:world+1], " "))
	p.until = p.from.Rooms + 1
	return p
}
