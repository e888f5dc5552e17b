package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"kniferunner/internal/suggest"
)

// A stray is a part of a save that the game cannot use, and keeps all the same.
type stray struct {
	Path  []string        `json:"path"` // the keys that lead to it
	Value json.RawMessage `json:"value"`
}

func (s stray) name() string { return suggest.Quote(strings.Join(s.Path, ".")) }

// equals takes no notice of how the two are indented.
func (s stray) equals(other stray) bool {
	var ours, theirs bytes.Buffer
	_ = json.Compact(&ours, s.Value) // Both have been read as JSON.
	_ = json.Compact(&theirs, other.Value)
	return slices.Equal(s.Path, other.Path) && ours.String() == theirs.String()
}

func (p *profile) setAside(s stray) {
	if !slices.ContainsFunc(p.SetAside, s.equals) {
		p.SetAside = append(p.SetAside, s)
	}
}

// A badValueError is a stray under a key that the game knows.
type badValueError struct {
	stray
	cause error
}

func (e badValueError) Error() string {
	const longest = 20 // characters
	return fmt.Sprintf("%s cannot be %.*s (%v), so that one value is set aside", e.name(), longest, strings.Join(strings.Fields(string(e.Value)), " "), e.cause)
}

// A sifter takes the strays out of a save. It finds them by trying each part as a save of its
// own, and so needs no second description of the format.
type sifter struct {
	unknown []stray
	bad     []badValueError
}

type object = map[string]json.RawMessage

// sift returns a value without its strays, or nil if nothing is left of it.
func (s *sifter) sift(path []string, value json.RawMessage) json.RawMessage {
	fault := faultOf(path, value)
	if fault == nil {
		return value
	}
	var members object
	if json.Unmarshal(value, &members) == nil && fits(path, "{}") && members != nil {
		return s.siftObject(path, members)
	}
	var items []json.RawMessage
	if json.Unmarshal(value, &items) == nil && fits(path, "[]") && items != nil {
		return s.siftList(path, items)
	}
	s.bad = append(s.bad, badValueError{stray{path, value}, fault})
	return nil
}

func (s *sifter) siftObject(path []string, members object) json.RawMessage {
	below := func(key string) []string { return slices.Concat(path, []string{key}) }
	for _, key := range slices.Sorted(maps.Keys(members)) {
		if !fits(below(key), "null") { // which fits any key that the game knows
			s.unknown = append(s.unknown, stray{below(key), members[key]})
			delete(members, key)
		}
	}
	if whole := joinObject(members); faultOf(path, whole) == nil { // A tally's two numbers are good only together.
		return whole
	}
	for _, key := range slices.Sorted(maps.Keys(members)) {
		members[key] = s.sift(below(key), members[key])
	}
	maps.DeleteFunc(members, func(_ string, value json.RawMessage) bool { return value == nil })
	return joinObject(members)
}

func (s *sifter) siftList(path []string, items []json.RawMessage) json.RawMessage {
	var good [][]byte
	for _, item := range items {
		if fault := faultOf(path, enclose('[', [][]byte{item}, ']')); fault != nil {
			s.bad = append(s.bad, badValueError{stray{path, item}, fault})
		} else {
			good = append(good, item)
		}
	}
	return enclose('[', good, ']')
}

// fits reports whether the format has a place at a path for a value of some type.
func fits(path []string, value string) bool {
	_, err := decodeStrictly(nest(path, []byte(value)))
	return err == nil
}

// faultOf says what is wrong with a save that holds only one value.
func faultOf(path []string, value json.RawMessage) error {
	p, err := decodeStrictly(nest(path, value))
	if err != nil {
		return errors.New("it is not that kind of value")
	}
	return p.check()
}

// nest returns a value inside an object for each key of a path.
func nest(path []string, value json.RawMessage) json.RawMessage {
	for _, key := range slices.Backward(path) {
		value = joinObject(object{key: value})
	}
	return value
}

// withStrays returns a JSON object with strays put back at their paths.
func withStrays(text json.RawMessage, strays []stray) json.RawMessage {
	if len(strays) == 0 {
		return text
	}
	members, deeper := object{}, map[string][]stray{}
	_ = json.Unmarshal(text, &members) // There is no text if the game has left an empty object out.
	for _, each := range strays {
		if key := each.Path[0]; len(each.Path) == 1 {
			members[key] = each.Value
		} else {
			deeper[key] = append(deeper[key], stray{each.Path[1:], each.Value})
		}
	}
	for key, within := range deeper {
		members[key] = withStrays(members[key], within)
	}
	return joinObject(members)
}

// joinObject leaves the values just as they were written, which json.Marshal would not.
func joinObject(members object) json.RawMessage {
	var pairs [][]byte
	for _, key := range slices.Sorted(maps.Keys(members)) {
		quoted, _ := json.Marshal(key) // Any string can be encoded.
		pairs = append(pairs, slices.Concat(quoted, []byte(":"), members[key]))
	}
	return enclose('{', pairs, '}')
}

func enclose(opening byte, parts [][]byte, closing byte) json.RawMessage {
	return slices.Concat([]byte{opening}, bytes.Join(parts, []byte(",")), []byte{closing})
}
