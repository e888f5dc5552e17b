package pattern

import (
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// An element is one of a file's, as it is written.
type element struct {
	name, label string
	mode        mode
	line        int
	number      *expression // if it holds one
	children    []*element
}

// A mode is the type of a direction, a speed or an acceleration.
type mode uint8

const (
	aimed mode = iota // of anything but a direction, this is as absolute
	absolute
	relative
	sequence
)

var modes = map[string]mode{"": aimed, "aim": aimed, "absolute": absolute, "relative": relative, "sequence": sequence}

// A form says what an element may hold.
type form struct {
	number bool
	once   []string
	many   []string
}

// commands include a bullet with no <fire> round it, which libbulletml fires too.
var commands = []string{
	"action", "actionRef", "fire", "fireRef", "bullet", "bulletRef",
	"repeat", "wait", "vanish", "changeDirection", "changeSpeed", "accel",
}

var forms = map[string]form{
	"bulletml":        {many: []string{"action", "fire", "bullet"}},
	"action":          {many: commands},
	"repeat":          {once: []string{"times"}, many: commands},
	"fire":            {once: []string{"direction", "speed", "bullet", "bulletRef"}},
	"bullet":          {once: []string{"direction", "speed"}, many: []string{"action", "actionRef"}},
	"changeDirection": {once: []string{"direction", "term"}},
	"changeSpeed":     {once: []string{"speed", "term"}},
	"accel":           {once: []string{"horizontal", "vertical", "term"}},
	"actionRef":       {many: []string{"param"}},
	"fireRef":         {many: []string{"param"}},
	"bulletRef":       {many: []string{"param"}},
	"vanish":          {},

	"direction": {number: true}, "speed": {number: true}, "horizontal": {number: true}, "vertical": {number: true},
	"wait": {number: true}, "term": {number: true}, "times": {number: true}, "param": {number: true},
}

// child returns the first child of a name, or nil.
func (e *element) child(name string) *element {
	for _, c := range e.children {
		if c.name == name {
			return c
		}
	}
	return nil
}

// A reader builds elements from XML. The decoder expands no entity of a document's
// own, so text cannot swell.
type reader struct {
	*Pattern
	decoder *xml.Decoder
}

// read returns the root of a file.
func (p *Pattern) read(text string) (*element, error) {
	r := reader{p, xml.NewDecoder(strings.NewReader(strings.ToValidUTF8(text, "\uFFFD")))}
	r.decoder.Strict = false
	r.decoder.Entity = xml.HTMLEntity // for "&" and "&nbsp;" typed by hand
	r.decoder.CharsetReader = func(_ string, rest io.Reader) (io.Reader, error) { return rest, nil }
	var root *element
	for {
		line := r.line()
		token, err := r.decoder.RawToken()
		switch start, opens := token.(xml.StartElement); {
		case err != nil && root != nil: // nothing else after the root matters
			return root, nil
		case errors.Is(err, io.EOF):
			return nil, p.errorf(1, "there is no <bulletml> in the file")
		case err != nil:
			return nil, r.explain(err)
		case opens && root != nil:
			return nil, p.errorf(line, "there is more after the end of the <bulletml>")
		case opens && start.Name.Local != "bulletml":
			return nil, p.errorf(line, "the file begins with <%.40s>; a pattern begins with <bulletml>", start.Name.Local)
		case opens:
			if root, err = r.element(start, line, 1); err != nil {
				return nil, err
			}
		}
	}
}

func (r reader) line() int {
	line, _ := r.decoder.InputPos()
	return line
}

func (r reader) explain(err error) error {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		return r.errorf(r.line(), "the XML is malformed: %.100s", syntax.Msg)
	}
	return r.errorf(r.line(), "%.100s", err)
}

// element reads on from a start tag through its end tag.
func (r reader) element(start xml.StartElement, line, depth int) (*element, error) {
	e := &element{name: start.Name.Local, line: line}
	if depth > maxNesting {
		return nil, r.errorf(line, "elements are nested more than the limit of %d deep", maxNesting)
	}
	if _, known := forms[e.name]; !known {
		return nil, r.unknown(e)
	}
	for _, a := range start.Attr {
		if err := r.attribute(e, a); err != nil {
			return nil, err
		}
	}
	var text []byte
	for {
		line := r.line()
		token, err := r.decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil, r.errorf(line, "the file ends before the <%s> of line %d does", e.name, e.line)
		} else if err != nil {
			return nil, r.explain(err)
		}
		switch t := token.(type) {
		case xml.CharData:
			text = append(text, t...)
		case xml.StartElement:
			child, err := r.element(t, line, depth+1)
			if err != nil {
				return nil, err
			}
			r.adopt(e, child)
		case xml.EndElement:
			if t.Name.Local != e.name {
				return nil, r.errorf(line, "found </%.40s> where the <%s> of line %d should end", t.Name.Local, e.name, e.line)
			}
			return e, r.content(e, strings.TrimSpace(string(text)))
		}
	}
}

func (r reader) unknown(e *element) error {
	for name := range forms { // no two differ only in case, so the order does not matter
		if strings.EqualFold(name, e.name) {
			return r.errorf(e.line, "BulletML has no <%s>; write <%s>", e.name, name)
		}
	}
	return r.errorf(e.line, "BulletML has no <%.40s>", e.name)
}

func (r reader) attribute(e *element, a xml.Attr) error {
	switch name, value := a.Name.Local, strings.TrimSpace(a.Value); {
	case name == "label":
		e.label = value
	case name == "type" && e.name == "bulletml":
		r.horizontal = value == "horizontal"
		if !r.horizontal && value != "vertical" && value != "none" {
			return r.errorf(e.line, "the type of <bulletml> is %.40q; it must be none, vertical or horizontal", value)
		}
	case name == "type":
		var known bool
		e.mode, known = modes[value]
		if !known {
			return r.errorf(e.line, "the type of <%s> is %.40q; it must be absolute, relative, sequence or, for a direction, aim", e.name, value)
		}
	case e.name != "bulletml": // which names its schema in many ways
		r.warnf(e.line, "the attribute %.40q of <%s> is ignored", name, e.name)
	}
	return nil
}

// adopt leaves out a child that is in the wrong place, as libbulletml does.
func (r reader) adopt(parent, child *element) {
	switch f := forms[parent.name]; {
	case slices.Contains(f.once, child.name) && parent.child(child.name) != nil:
		r.warnf(child.line, "this is the second <%s> in its <%s>, and is ignored", child.name, parent.name)
	case slices.Contains(f.once, child.name), slices.Contains(f.many, child.name):
		parent.children = append(parent.children, child)
	default:
		r.warnf(child.line, "<%s> does not belong in <%s>, and is ignored", child.name, parent.name)
	}
}

func (r reader) content(e *element, text string) error {
	if !forms[e.name].number {
		if text != "" {
			r.warnf(e.line, "the text %.40q in <%s> is ignored", text, e.name)
		}
		return nil
	}
	number, params, err := parseExpression(text)
	if err != nil {
		return r.errorf(e.line, "<%s> is %.60q: %v", e.name, text, err)
	}
	e.number = number
	r.params = max(r.params, params)
	number.line = e.line
	return nil
}
