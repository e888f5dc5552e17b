package tiled

import (
	"encoding/json"
	"slices"
	"strings"
)

// parseJSON builds nodes from JSON and puts them into TMX's form. A member with
// a plain value becomes an attribute; an object, or each object of an array,
// becomes a child named after the member.
func (d *document) parseJSON(wanted string) (*node, error) {
	holder := &node{doc: d}
	if err := d.jsonValue(holder, "", 0); err != nil {
		return nil, err
	}
	if d.skipSpace(); d.rest() != "" {
		return nil, d.place().Errorf("there is more after the end of the JSON")
	}
	root := holder.children[0]
	root.name = kindOfJSON(root, wanted)
	reshape(root)
	return root, nil
}

func (d *document) jsonValue(parent *node, name string, depth int) error {
	if depth > maxNesting {
		return d.place().Errorf("%w", errTooDeep)
	}
	d.skipSpace()
	switch rest := d.rest(); {
	case strings.HasPrefix(rest, "{"):
		return d.jsonObject(parent, name, depth)
	case strings.HasPrefix(rest, "[") && name == "data" && isNumberList(rest):
		// Cells are too many to be attributes, and their array is CSV already.
		line, list := d.line, d.take(strings.IndexByte(rest, ']')+1)
		return d.addAttr(attr{"csv", list[1 : len(list)-1], line})
	case strings.HasPrefix(rest, "["):
		return d.jsonList(']', func() error { return d.jsonValue(parent, name, depth+1) })
	}
	line := d.line
	value, err := d.jsonScalar()
	if err != nil {
		return err
	}
	return d.addAttr(attr{name, value, line})
}

func (d *document) addAttr(a attr) error {
	if len(d.attrs) == maxOpenAttributes {
		return d.place().Errorf("an element has more than the limit of %d values", maxOpenAttributes)
	}
	d.attrs = append(d.attrs, a)
	return nil
}

// isNumberList reports whether the array in hand holds only numbers, which a
// script may have quoted.
func isNumberList(text string) bool {
	return strings.HasPrefix(strings.TrimLeft(text[1:], "0123456789,.-\" \t\n"), "]")
}

func (d *document) jsonObject(parent *node, name string, depth int) error {
	if err := d.admit(name == "objects"); err != nil {
		return err
	}
	n := &node{name: name, doc: d, line: d.line}
	parent.children = append(parent.children, n)
	outer := len(d.attrs)
	err := d.jsonList('}', func() error {
		if !strings.HasPrefix(d.rest(), `"`) {
			return d.expected("a name in double quotes")
		}
		member, err := d.jsonScalar()
		if err != nil {
			return err
		}
		if d.skipSpace(); !strings.HasPrefix(d.rest(), ":") {
			return d.expected(`":"`)
		}
		d.pos++
		return d.jsonValue(n, member, depth+1)
	})
	if err != nil {
		return err
	}
	n.attrs, d.attrs = slices.Clone(d.attrs[outer:]), d.attrs[:outer]
	return d.spend(&d.budgets.attributes, len(n.attrs))
}

// jsonList reads the items between the bracket in hand and its partner.
func (d *document) jsonList(end byte, item func() error) error {
	d.pos++
	for {
		if d.skipSpace(); d.rest() != "" && d.rest()[0] == end {
			d.pos++
			return nil
		}
		if err := item(); err != nil {
			return err
		}
		d.skipSpace()
		if rest := d.rest(); strings.HasPrefix(rest, ",") {
			d.pos++
		} else if rest == "" || rest[0] != end {
			return d.expected(`"," or "` + string(end) + `"`)
		}
	}
}

// jsonScalar reads a string, number or truth value as text. Null is empty.
func (d *document) jsonScalar() (string, error) {
	rest := d.rest()
	if strings.HasPrefix(rest, `"`) {
		return d.jsonString()
	}
	end := 0
	for end < len(rest) && rest[end] > ' ' && rest[end] != ',' && rest[end] != ']' && rest[end] != '}' {
		end++
	}
	switch word := rest[:end]; {
	case end == len(rest):
		return "", d.cutOff()
	case word == "null":
		d.pos += end
		return "", nil
	case word == "true", word == "false", word != "" && (word[0] == '-' || word[0] >= '0' && word[0] <= '9'):
		d.pos += end
		return word, nil
	}
	return "", d.expected("a value")
}

func (d *document) jsonString() (string, error) {
	rest, escaped := d.rest(), false
	for i := 1; i < len(rest); i++ {
		switch rest[i] {
		case '\n':
			return "", d.place().Errorf("a string lacks its closing quote")
		case '\\':
			escaped = true
			i++
		case '"':
			value := rest[1:i]
			if escaped {
				var plain string
				if err := json.Unmarshal([]byte(rest[:i+1]), &plain); err != nil {
					return "", d.place().Errorf("the JSON is malformed: %w", err)
				}
				value = plain
			}
			d.pos += i + 1
			return value, nil
		}
	}
	return "", d.cutOff()
}

func (d *document) expected(what string) error {
	if d.rest() == "" {
		return d.cutOff()
	}
	found, _, _ := strings.Cut(d.rest(), "\n")
	return d.place().Errorf("the JSON is malformed near %.20q; expected %s", found, what)
}
