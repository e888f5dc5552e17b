package tiled

import (
	"errors"
	"image/color"
	"math"
	"strconv"
	"strings"
)

// A node is an element of a TMX file. JSON is put into the same form, so the
// format's meaning is written down once.
type node struct {
	name     string
	doc      *document
	line     int
	attrs    []attr
	children []*node
	content  string
	cells    []Cell // the <tile> children of layer data, which are too many to be nodes
}

type attr struct {
	name, value string
	line        int
}

// A document is one file of a map, whose nodes count towards the map's limits.
type document struct {
	file    string
	budgets *budgets
}

// add makes a child. Objects are counted here, so that a file with far too many
// is refused before the rest of it is parsed.
func (n *node) add(name string, line int, isObject bool) (*node, error) {
	child, budgets := &node{name: name, doc: n.doc, line: line}, n.doc.budgets
	n.children = append(n.children, child)
	err := budgets.elements.spend(1)
	if err == nil && isObject {
		err = budgets.objects.spend(1)
	}
	return child, err
}

func (n *node) addAttr(a attr) error {
	if len(n.attrs) == maxOwnAttributes {
		return errCrowded
	}
	n.attrs = append(n.attrs, a)
	return n.doc.budgets.attributes.spend(1)
}

var errCutOff = errors.New("the file is cut off; save it again")

func (n *node) place() Place { return Place{n.doc.file, n.line} }

func (n *node) find(name string) *attr {
	for i := range n.attrs {
		if n.attrs[i].name == name {
			return &n.attrs[i]
		}
	}
	return nil
}

func (n *node) has(name string) bool { return n.find(name) != nil }

func (n *node) placeOf(name string) Place {
	if a := n.find(name); a != nil {
		return Place{n.doc.file, a.line}
	}
	return n.place()
}

func (n *node) text(name string) string { return n.textOr(name, "") }

// textOr returns an attribute, or the fallback if it is absent or empty.
func (n *node) textOr(name, fallback string) string {
	if a := n.find(name); a != nil && a.value != "" {
		return a.value
	}
	return fallback
}

// class reads what Tiled 1.9 calls class, and other versions type.
func (n *node) class(fallback string) string { return n.textOr("class", n.textOr("type", fallback)) }

func (n *node) child(name string) *node {
	for _, c := range n.children {
		if c.name == name {
			return c
		}
	}
	return nil
}

// each is an iterator over the children with a name.
func (n *node) each(name string) func(yield func(*node) bool) {
	return func(yield func(*node) bool) {
		for _, c := range n.children {
			if c.name == name && !yield(c) {
				return
			}
		}
	}
}

func parseNumber(text string) (v float64, ok bool) {
	v, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	return v, err == nil && math.Abs(v) <= maxNumber
}

func (r *reader) number(n *node, name string, fallback float64) float64 {
	if !n.has(name) {
		return fallback
	}
	text := n.text(name)
	v, ok := parseNumber(text)
	if !ok {
		r.fail(n.placeOf(name), "%s is %.40q; expected a number within the limit of ±%.0f", name, text, maxNumber)
		return fallback
	}
	return v
}

func (r *reader) point(n *node, x, y string, fallback float64) Point {
	return Point{r.number(n, x, fallback), r.number(n, y, fallback)}
}

// integer reads a whole number, which is 0 when absent.
func (r *reader) integer(n *node, name string, least, most int) int {
	text := n.textOr(name, "0")
	v, ok := parseNumber(text)
	if !ok || v != math.Trunc(v) || v < float64(least) || v > float64(most) {
		r.fail(n.placeOf(name), "the %s's %s is %.40q; expected a whole number from %d to the limit of %d", n.name, name, text, least, most)
		return least
	}
	return int(v)
}

func (r *reader) flag(n *node, name string, fallback bool) bool {
	text := n.text(name)
	if text == "" {
		return fallback
	}
	v, err := strconv.ParseBool(text)
	if err != nil {
		r.fail(n.placeOf(name), "%s is %.40q; expected true or false", name, text)
	}
	return v
}

var white = color.NRGBA{R: 0xFF, G: 0xFF, B: 0xFF, A: 0xFF}

// colour reads #RRGGBB or #AARRGGBB, with or without the #.
func (r *reader) colour(n *node, name string, fallback color.NRGBA) color.NRGBA {
	digits := strings.TrimPrefix(n.text(name), "#")
	if digits == "" {
		return fallback
	}
	if len(digits) == len("RRGGBB") {
		digits = "ff" + digits
	}
	v, err := strconv.ParseUint(digits, 16, 32)
	if err != nil || len(digits) != len("AARRGGBB") {
		r.fail(n.placeOf(name), "%s is %.40q; expected a colour such as #3a7bd5", name, n.text(name))
	}
	return color.NRGBA{A: uint8(v >> 24), R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v)}
}
