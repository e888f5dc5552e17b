package tiled

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// A Property is a custom value.
type Property struct {
	Name  string
	Form  Form
	Value string // is a single value as text, whatever its type in Tiled.
	Items string // are a list's values, with commas between them.
	Place Place
}

// A Form says how many values a property holds.
type Form int

// The forms.
const (
	Single Form = iota
	List        // holds single values.
	Nested      // is a class, or a list that holds lists or classes. Its values are not read.
)

// Properties holds an element's custom values, and behind them those that it
// inherits from a template or a tile. The zero value is empty.
type Properties struct {
	own       map[string]Property // by name in lower case
	inherited *Properties
}

// Get returns the property whose name, in lower case, is the one given.
func (p Properties) Get(name string) (Property, bool) {
	for set := &p; set != nil; set = set.inherited {
		if property, ok := set.own[name]; ok {
			return property, true
		}
	}
	return Property{}, false
}

// All lists the element's own properties by name, and then those behind them.
func (p Properties) All() iter.Seq[Property] {
	return func(yield func(Property) bool) {
		for set := &p; set != nil; set = set.inherited {
			for _, name := range slices.Sorted(maps.Keys(set.own)) {
				if !yield(set.own[name]) {
					return
				}
			}
		}
	}
}

// over returns p with base behind it.
func (p Properties) over(base Properties) Properties {
	if p.inherited != nil {
		base = p.inherited.over(base)
	}
	if len(p.own) == 0 {
		return base
	}
	return Properties{p.own, &base}
}

func readProperties(n *node) Properties {
	list := n.child("properties")
	if list == nil {
		return Properties{}
	}
	own := map[string]Property{}
	add := func(p Property) { own[strings.ToLower(strings.TrimSpace(p.Name))] = p }
	for p := range list.each("property") {
		add(readProperty(p))
	}
	for old := range list.each("named") {
		for _, a := range old.attrs {
			add(Property{Name: a.name, Value: a.value, Place: Place{n.doc.file, a.line}})
		}
	}
	return Properties{own: own}
}

func readProperty(n *node) Property {
	p := Property{Name: n.text("name"), Form: formOf(n), Place: n.placeOf("value")}
	switch p.Form {
	case Single:
		p.Value = valueOf(n)
	case List:
		var items []string
		for item := range n.each("item") {
			items = append(items, valueOf(item))
		}
		p.Items = strings.Join(items, ", ")
	case Nested:
	}
	return p
}

// formOf takes a property or an item of a list.
func formOf(n *node) Form {
	switch {
	case n.text("type") == "list":
		for item := range n.each("item") {
			if formOf(item) != Single {
				return Nested
			}
		}
		return List
	case n.text("type") == "class", len(n.children) > 0:
		return Nested
	}
	return Single
}

// valueOf also reads text of several lines, which Tiled saves as the element's content.
func valueOf(n *node) string { return n.textOr("value", n.content) }
