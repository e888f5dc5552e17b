package actor

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Parse returns the settings of all that a TOML text has under the key actor, with their lines.
// It passes over the rest, and ends at a line that is not TOML, which is the caller's to report.
// A table [actor] that holds plain values is a weapon of that name, and is passed over too.
func Parse(file string, text []byte) []Setting {
	r := reader{file: file, text: text, line: 1}
	var parser unstable.Parser
	var table []string
	for parser.Reset(text); parser.NextExpression(); {
		switch n := parser.Expression(); n.Kind {
		case unstable.KeyValue:
			r.readValue(slices.Concat(table, keyOf(n)), n.Value(), r.lineOf(n))
		case unstable.Table:
			table = keyOf(n)
			r.declare(table, r.lineOf(n.Child()))
		case unstable.ArrayTable:
			table = nil
			r.refuse(keyOf(n), r.lineOf(n.Child()), "has double brackets, which make a list; write one table for each actor or state")
		default:
		}
	}
	return r.settings
}

type reader struct {
	file     string
	text     []byte
	settings []Setting

	counted, line int // Lines have been counted up to this offset, which is on this line.
}

// lineOf must be asked about nodes in their order.
func (r *reader) lineOf(n *unstable.Node) int {
	if offset := int(n.Raw.Offset); offset > r.counted {
		r.line += bytes.Count(r.text[r.counted:offset], []byte("\n"))
		r.counted = offset
	}
	return r.line
}

func keyOf(n *unstable.Node) (path []string) {
	for key := n.Key(); key.Next(); {
		path = append(path, string(key.Node().Data))
	}
	return path
}

func isAboutAnActor(path []string) bool { return len(path) > 1 && fold(path[0]) == prefix }

// declare notes the table of an actor or a state.
func (r *reader) declare(path []string, line int) {
	const deepest = 3 // actor.NAME.STATE
	switch {
	case !isAboutAnActor(path):
	case len(path) > deepest:
		r.refuse(path[:deepest], line, "has a table within it; a state holds only keys")
	default:
		r.settings = append(r.settings, r.tableAt(path, line))
	}
}

func (r *reader) tableAt(path []string, line int) Setting {
	s := Setting{Actor: fold(path[1]), File: r.file, Line: line}
	if len(path) > 2 {
		s.State = fold(path[2])
	}
	return s
}

func (r *reader) refuse(path []string, line int, flaw string) {
	if isAboutAnActor(path) {
		s := r.tableAt(path, line)
		s.flaw = flaw
		r.settings = append(r.settings, s)
	}
}

func (r *reader) readValue(path []string, value *unstable.Node, line int) {
	if value.Kind == unstable.InlineTable && fold(path[0]) == prefix {
		r.declare(path, line)
		for children := value.Children(); children.Next() && len(path) <= 3; {
			if child := children.Node(); child.Kind == unstable.KeyValue {
				r.readValue(slices.Concat(path, keyOf(child)), child.Value(), r.lineOf(child))
			}
		}
		return
	}
	if len(path) < 3 || !isAboutAnActor(path) {
		return
	}
	s := settingAt(path[1:])
	s.File = r.file
	s.Line = line
	if value.Kind == unstable.Array {
		r.readList(&s, value)
	} else {
		s.Value = textOf(value)
	}
	r.settings = append(r.settings, s)
}

func (r *reader) readList(s *Setting, list *unstable.Node) {
	var items []string
	for children := list.Children(); children.Next(); {
		child := children.Node()
		if child.Kind != unstable.String {
			s.flaw = "holds something that is not in quotes; write a list such as [\"patrol\", \"shoot 1\"]"
			return
		}
		line := r.lineOf(child)
		for _, item := range splitList(string(child.Data)) {
			items = append(items, item)
			s.itemLines = append(s.itemLines, line)
		}
	}
	s.Value = strings.Join(items, ", ")
}

func textOf(value *unstable.Node) string {
	if value.Kind == unstable.Integer || value.Kind == unstable.Float {
		return strings.ReplaceAll(string(value.Data), "_", "")
	}
	return string(value.Data)
}
