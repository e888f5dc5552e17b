package gauntlet

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/core/deal"
	"kniferunner/internal/suggest"
)

// A Room is a map that a run may come to.
type Room struct {
	level.Card
	Bundle level.Bundle // It holds the map, unless that is built in or on the disk.
}

// BuiltInRooms returns those, with the halls.
func BuiltInRooms() (rooms []Room, err error) {
	for _, name := range level.RoomNames() {
		card, err := level.BuiltInCard(name)
		if err != nil {
			return nil, err
		}
		rooms = append(rooms, Room{Card: card})
	}
	return rooms, nil
}

// ReadRooms returns a user's own: one map, or those in a folder. A map that does not say what it
// is counts as an arena, which may come in any world.
func ReadRooms(b level.Bundle, path string) (rooms []Room, warnings []string, err error) {
	cards, warnings, err := readCards(b.FS(), path)
	if err != nil {
		return nil, nil, err
	}
	if len(cards) == 0 {
		return nil, nil, fmt.Errorf("%s: there is no map in it", strings.Join(append([]string{path}, warnings...), ": "))
	}
	for _, c := range cards {
		c.Room = cmp.Or(c.Room, level.Arena)
		switch world := strings.ToLower(c.World); {
		case c.Room == level.Hall:
			warnings = append(warnings, c.Source+": it is left out, as the halls are built in")
			continue
		case world != "" && !slices.Contains(level.Worlds(), world):
			warnings = append(warnings, fmt.Sprintf("%s: it may come in any world, as the Gauntlet has no %s; %s", c.Source, suggest.Quote(c.World), suggest.Fix(world, level.Worlds())))
			c.World = ""
		}
		rooms = append(rooms, Room{Card: c, Bundle: b})
	}
	return rooms, warnings, nil
}

func readCards(from fs.FS, path string) (cards []level.Card, warnings []string, err error) {
	if info, err := fs.Stat(from, path); err == nil && info.IsDir() {
		return level.Folder(from, path)
	}
	card, warnings, err := level.ReadCard(from, path)
	return []level.Card{card}, warnings, err
}

func (r *Room) isIn(world string) bool { return r.World == "" || strings.EqualFold(r.World, world) }

// room returns the one that a door names, or nil.
func (g *Gauntlet) room(source string) *Room {
	if i := slices.IndexFunc(g.source.Rooms, func(r Room) bool { return r.Source == source && r.Room != level.Hall }); i >= 0 {
		return &g.source.Rooms[i]
	}
	return nil
}

// world returns that of the room that is being played, or is next.
func (s *State) world() string { return level.Worlds()[s.Rooms/level.RoomsInAWorld] }

func (s *State) atBoss() bool { return (s.Rooms+1)%level.RoomsInAWorld == 0 }

const doorsInHall = 2

// A Door leads to a room.
type Door struct {
	Room  string `json:"room"`
	Prize Prize  `json:"prize,omitempty"`
}

// dealDoors chooses the next two rooms, which are of unlike kinds. They follow from the seed alone,
// and a room that was behind either door does not come again.
func (g *Gauntlet) dealDoors() (doors []Door) {
	s, rng := &g.state, g.rng(forDoors, g.state.Rooms)
	deck := g.roomsForNow()
	prizes := []Prize{coinsPrize, healPrize, elitePrize}
	rng.Shuffle(len(prizes), func(i, j int) { prizes[i], prizes[j] = prizes[j], prizes[i] })

	var last Room
	isUnlike := func(r *Room) bool { return r.Source != last.Source && (r.Room != last.Room || s.atBoss()) }
	for _, prize := range prizes[:doorsInHall] {
		room, found := deal.Next(deck, func(r *Room) int { return s.staleness(r, deck) }, isUnlike, rng.IntN)
		if !found {
			break
		}
		if s.atBoss() {
			prize = bossPrize
		}
		doors = append(doors, Door{room.Source, prize})
		s.Dealt[room.Source]++
		last = *room
		if s.Rooms == 0 { // No hall comes before the first.
			break
		}
	}
	return doors
}

// staleness ranks a room among a deck. One that has been offered comes last. Of the others, a user's
// own come first, as they were given to be played, and then those of the kinds that have been seen least.
func (s *State) staleness(r *Room, deck []*Room) int {
	const weight = 1000 // It is more than a run has rooms.
	rank := 2 * weight * s.Dealt[r.Source]
	if level.IsBuiltIn(r.Source) {
		rank += weight
	}
	for _, other := range deck {
		if other.Room == r.Room {
			rank += s.Dealt[other.Source]
		}
	}
	return rank
}

// roomsForNow returns those that may be next. A run opens with an arena, which asks for the least.
func (g *Gauntlet) roomsForNow() (deck []*Room) {
	s := &g.state
	for i := range g.source.Rooms {
		r := &g.source.Rooms[i]
		if r.isIn(s.world()) && r.Room != level.Hall && (r.Room == level.BossRoom) == s.atBoss() && (s.Rooms > 0 || r.Room == level.Arena) {
			deck = append(deck, r)
		}
	}
	return deck
}
