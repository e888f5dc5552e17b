package tiled

import (
	"iter"
	"maps"
	"slices"
	"strings"
)

// A Property is a custom value, as text whatever its type in Tiled.
type Property struct {
	Name, Value string
	Place       Place
}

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
	add := func(name, value string, line int) {
		own[strings.ToLower(strings.TrimSpace(name))] = Property{name, value, Place{n.doc.file, line}}
	}
	for p := range list.each("property") {
		add(p.text("name"), p.textOr("value", p.content), p.placeOf("value").Line) // text of several lines is content
	}
	for old := range list.each("named") {
		for _, a := range old.attrs {
			add(a.name, a.value, a.line)
		}
	}
	return Properties{own: own}
}
