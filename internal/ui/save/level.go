package save

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A Level is what records and a ghost belong to: one layout of a map.
type Level struct {
	Name     string // a built-in level's name, or a file's path
	Layout   string // differs whenever the map's content does
	Assisted bool   // Runs with assists have records of their own.
}

// The save keeps a level's first layout under its name, and later ones under "name #2" and
// so on. Its table of layouts says which is which.
const assistedSuffix = " (assisted)"

var layoutNumber = regexp.MustCompile(` #(\d+)$`)

func splitKey(key string) (name string, number int) {
	found := layoutNumber.FindStringSubmatch(key)
	if found == nil {
		return key, 1
	}
	number, _ = strconv.Atoi(found[1]) // too large a number gives the largest
	return strings.TrimSuffix(key, found[0]), number
}

// mayShareRecords reports whether two names can be of one level. A file may have been moved or
// renamed, and a built-in level is only itself.
func mayShareRecords(a, b string) bool {
	const pathCharacters = `./\`
	return a == b || strings.ContainsAny(a, pathCharacters) && strings.ContainsAny(b, pathCharacters)
}

// layoutKey returns the key that has a level's layout, or else the first of its name that
// has none. So records whose layout is not known go to the first that is won.
func (p *profile) layoutKey(l Level) string {
	key := ""
	for each, layout := range p.Layouts {
		if layout != l.Layout {
			continue
		}
		name, _ := splitKey(each)
		if mayShareRecords(name, l.Name) && (key == "" || each < key) {
			key = each
		}
	}
	if key != "" {
		return key
	}
	key = l.Name
	for n := 2; p.Layouts[key] != ""; n++ {
		key = l.Name + " #" + strconv.Itoa(n)
	}
	return key
}

// key returns where a level's records are, or would be.
func (p *profile) key(l Level) string {
	if l.Assisted {
		return p.layoutKey(l) + assistedSuffix
	}
	return p.layoutKey(l)
}

// claim is [profile.key] for a record that is about to be written.
func (p *profile) claim(l Level) string {
	if l.Layout != "" {
		p.Layouts[p.layoutKey(l)] = l.Layout
	}
	return p.key(l)
}

// levelAt returns the level that a key stands for.
func (p *profile) levelAt(key string) Level {
	key, assisted := strings.CutSuffix(key, assistedSuffix)
	name, _ := splitKey(key)
	return Level{Name: name, Layout: p.Layouts[key], Assisted: assisted}
}

// keys returns all that have a time, a record or a ghost, from the first layout to the latest.
func (p *profile) keys() []string {
	keys := slices.Collect(maps.Keys(p.BestTimes))
	keys = slices.AppendSeq(keys, maps.Keys(p.Records))
	keys = slices.AppendSeq(keys, maps.Keys(p.Ghosts))
	slices.SortFunc(keys, func(a, b string) int {
		_, first := splitKey(strings.TrimSuffix(a, assistedSuffix))
		_, second := splitKey(strings.TrimSuffix(b, assistedSuffix))
		return cmp.Or(cmp.Compare(first, second), cmp.Compare(a, b))
	})
	return slices.Compact(keys)
}

// MayHaveRecords reports whether it is worth finding out the layout of a level of this name.
func (s *Store) MayHaveRecords(name string) bool {
	return slices.ContainsFunc(s.profile.keys(), func(key string) bool {
		return mayShareRecords(s.profile.levelAt(key).Name, name)
	})
}

// EarlierLayouts returns the other layouts that have records under a level's name, the latest first.
func (s *Store) EarlierLayouts(l Level) []Level {
	var earlier []Level
	for _, key := range slices.Backward(s.profile.keys()) {
		other := s.profile.levelAt(key)
		other.Assisted = false
		if other.Name == l.Name && other.Layout != "" && other.Layout != l.Layout && !slices.Contains(earlier, other) {
			earlier = append(earlier, other)
		}
	}
	return earlier
}
