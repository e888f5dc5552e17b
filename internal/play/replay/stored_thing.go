package replay

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"kniferunner/physics"
	"kniferunner/world"
)

// A storedThing has the keys class, min and max, perhaps form and overrides, and one for each property that is
// set: its name, with _ns after that of a time.
type storedThing map[string]json.RawMessage

type storedForm struct {
	Size     storedPoint   `json:"size"`
	Angle    float64       `json:"angle"`
	Round    bool          `json:"round,omitempty"`
	Polygons []storedShape `json:"polygons,omitempty"`
}

// A storedLine reads and writes the line that it points to.
type storedLine struct{ line **world.Line }

type lineRecord struct {
	Points storedShape `json:"points"`
	Closed bool        `json:"closed,omitempty"`
}

func (s *storedLine) MarshalJSON() ([]byte, error) {
	var record *lineRecord
	if l := *s.line; l != nil {
		record = &lineRecord{storeShape(l.Points), l.Closed}
	}
	return json.Marshal(record)
}

func (s *storedLine) UnmarshalJSON(text []byte) error {
	var record lineRecord
	err := json.Unmarshal(text, &record)
	*s.line = &world.Line{Points: record.Points.restore(), Closed: record.Closed}
	return err
}

var properties = world.Properties()

// fieldsOf yields the keys of a thing's record, each with a pointer to its value.
func fieldsOf(t *world.Thing, corners *[2]storedPoint) iter.Seq2[string, any] {
	return func(yield func(string, any) bool) {
		more := yield("class", &t.Class) && yield("min", &corners[0]) && yield("max", &corners[1]) && yield("overrides", &t.Overrides)
		for _, p := range properties {
			switch {
			case !more:
			case p.Number != nil:
				more = yield(p.Name, p.Number(t))
			case p.Seconds != nil:
				more = yield(p.Name+"_ns", p.Seconds(t))
			case p.Text != nil:
				more = yield(p.Name, p.Text(t))
			case p.Line != nil:
				more = yield(p.Name, &storedLine{p.Line(t)})
			default:
				more = yield(p.Name, p.Flag(t))
			}
		}
	}
}

func storeThing(t world.Thing) (stored storedThing, err error) {
	stored = storedThing{}
	if f := t.Form; f != nil {
		form := storedForm{Size: storePoint(f.Size), Angle: f.Angle, Round: f.Round}
		for _, polygon := range f.Polygons {
			form.Polygons = append(form.Polygons, storeShape(polygon))
		}
		if stored["form"], err = json.Marshal(form); err != nil {
			return nil, err
		}
	}
	for key, field := range fieldsOf(&t, &[2]storedPoint{storePoint(t.Area.Min), storePoint(t.Area.Max)}) {
		if stored[key], err = json.Marshal(field); err != nil {
			return nil, err
		}
		if unset := []string{`0`, `""`, `false`, `null`}; slices.Contains(unset, string(stored[key])) {
			delete(stored, key)
		}
	}
	return stored, nil
}

func (s storedThing) restore() (t world.Thing, err error) {
	var corners [2]storedPoint
	for key, field := range fieldsOf(&t, &corners) {
		if value, given := s[key]; given && json.Unmarshal(value, field) != nil {
			return t, fmt.Errorf("a thing's %s is of the wrong type", key)
		}
	}
	t.Area = physics.Rect{Min: corners[0].restore(), Max: corners[1].restore()}
	if value, given := s["form"]; given {
		var form storedForm
		if err := json.Unmarshal(value, &form); err != nil {
			return t, err
		}
		t.Form = &world.Form{Size: form.Size.restore(), Angle: form.Angle, Round: form.Round}
		for _, polygon := range form.Polygons {
			t.Form.Polygons = append(t.Form.Polygons, polygon.restore())
		}
	}
	if value, given := s["travel"]; given { // version 1 has dx and dy as one pair
		var travel storedPoint
		err = json.Unmarshal(value, &travel)
		t.Travel = travel.restore()
	}
	return t, err
}
