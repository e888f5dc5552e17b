package snapshot

import "reflect"

// Value adds a shallow copy of a variable.
func Value[T any](s *Snapshot, at *T) { s.addValue(reflect.ValueOf(at).Elem()) }

// A valueTable holds the copies of variables of one type. It goes by reflection, as generic code
// for each of some fifty types would make the web build much larger.
type valueTable struct {
	variables []reflect.Value
	copies    reflect.Value // It is a slice, with an element to each variable.
}

func (s *Snapshot) addValue(variable reflect.Value) {
	t, found := s.byType[variable.Type()].(*valueTable)
	if !found {
		t = &valueTable{copies: reflect.New(reflect.SliceOf(variable.Type())).Elem()}
		s.add(variable.Type(), t)
		s.values = append(s.values, t)
	}
	n := len(t.variables)
	t.variables = append(t.variables, variable)
	if n == t.copies.Len() {
		t.copies.Grow(1)
		t.copies.SetLen(t.copies.Cap())
	}
	t.copies.Index(n).Set(variable)
}

func (t *valueTable) restore() {
	for i, variable := range t.variables {
		variable.Set(t.copies.Index(i))
	}
}

func (t *valueTable) reset() { t.variables = t.variables[:0] }

func (t *valueTable) size() int {
	return t.copies.Cap()*int(t.copies.Type().Elem().Size()) + bytesOf(t.variables)
}
