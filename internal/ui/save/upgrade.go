package save

import (
	"slices"
	"strings"
)

// releasedLayouts gives, for each old version of the save, the layouts that the built-in
// levels had in the game that wrote it.
var releasedLayouts = map[float64]map[string]string{
	1: {"meadow": "first release", "caverns": "first release", "citadel": "first release"}, // All were rebuilt since.
	2: {
		"orchard":    "21b5d1e807fab132",
		"timberline": "d3fdffef0a75aa09",
		"windmills":  "de879e0f055bc3b7",
		"watchtower": "6e687a261d9f47b5",
		"meadow":     "abe89a6891d3799e",
		"ricochet":   "46ce6f6aa82ac279",
		"quarry":     "83dfdf51f67c92c4",
		"boulder":    "db67e18e295dcbfd",
		"shaft":      "ad90e19d0e5cab92",
		"caverns":    "cc0bdfece705b512",
		"catapult":   "e5e5ebbb681cb387",
		"clockwork":  "8c192e6fdb8de4b2",
		"gallery":    "abb3a930d63b2758",
		"tempest":    "5fff5565a874ff8e",
		"citadel":    "8ad98360e5d0d703",
	},
}

// upgrade brings a profile that has just been read up to our version. The layouts of the
// player's own maps cannot be known, and are left out.
func (p *profile) upgrade() {
	for _, key := range p.keys() {
		name := strings.TrimSuffix(key, assistedSuffix)
		if layout, known := releasedLayouts[p.Version][name]; known {
			p.Layouts[name] = layout
		}
	}
	p.unknown = slices.DeleteFunc(p.unknown, isGhostEdition)
	p.Version = version
}

// isGhostEdition knows the two keys by which version 2 told layouts apart. They held a hash that
// differed from build to build, and a count of those.
func isGhostEdition(s stray) bool {
	return len(s.Path) == 3 && s.Path[0] == "ghosts" && (s.Path[2] == "edition" || s.Path[2] == "serial")
}
