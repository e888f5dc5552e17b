package level

import (
	"io/fs"
	"slices"
	"strings"

	"kniferunner/assets"
	"kniferunner/internal/content/spawn"
	"kniferunner/world"
)

// Gauntlet names the run of rooms. It is no map, but the folder that the built-in rooms are in.
const Gauntlet = "gauntlet"

// A RoomKind says what a room of the Gauntlet asks of the player.
type RoomKind string

// These have set places in a run, which opens with an arena. Any other kind may come anywhere.
const (
	Arena    RoomKind = "arena"
	Hall     RoomKind = "hall"
	BossRoom RoomKind = "boss"
)

// RoomKinds lists what a map's property "room" may name.
func RoomKinds() []string {
	return []string{string(Arena), "climb", "chase", "crossing", "storm", "machine", string(BossRoom), string(Hall)}
}

// RoomsInAWorld counts those of the Gauntlet, with the boss's.
const RoomsInAWorld = 5

// Worlds lists those of the Gauntlet in order, in lower case.
func Worlds() []string { return []string{"meadow", "caverns", "citadel"} }

// RoomNames lists the built-in rooms and halls, as [Load] takes them.
func RoomNames() []string { return namesIn(Gauntlet + "/") }

func namesIn(folder string) []string {
	names, _ := fs.Glob(assets.Levels(), folder+"*"+builtInExtension) // Only a malformed pattern fails.
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, builtInExtension)
	}
	return names
}

// IsBuiltIn reports whether a name is that of a built-in level or room, or of the Gauntlet.
func IsBuiltIn(name string) bool { return name == Gauntlet || isBuiltInMap(name) }

func isBuiltInMap(name string) bool {
	return name == TitleScene || slices.Contains(Names(), name) || slices.Contains(RoomNames(), name)
}

// Playable lists what -level may name besides a file or a room, in alphabetical order.
func Playable() []string { return slices.Sorted(slices.Values(append(Names(), Gauntlet))) }

// usualDepth returns that of the second room of the map's world, or of its boss.
func (c *Card) usualDepth() int {
	first := max(0, slices.Index(Worlds(), strings.ToLower(c.World))) * RoomsInAWorld
	if c.Room == BossRoom {
		return first + RoomsInAWorld - 1
	}
	return first + 1
}

// fillSpawners adds the enemies of a room, or of any map that has spawners.
func (l *Level) fillSpawners(options Options) error {
	isSpawner := func(t world.Thing) bool { return t.Class == world.Spawner }
	if l.Room == "" && !slices.ContainsFunc(l.Rules.Things, isSpawner) {
		return nil
	}
	budget := spawn.Budget{Seed: options.Seed, Depth: l.usualDepth()}
	if options.Budget != nil {
		budget = *options.Budget
	}
	things, err := spawn.Fill(l.Rules, budget)
	if err != nil {
		return l.Locate(err, nil)
	}
	if added := len(things) - len(l.Rules.Things); added > 0 {
		say(&l.Report.Found, "Its spawners add %d enemies as room %d of the Gauntlet.", added, budget.Depth+1)
	}
	l.Rules.Things = things
	return nil
}
