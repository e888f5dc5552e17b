package tuning

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"

	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
	"kniferunner/world/actor"
)

// The limits of a weapon file.
const (
	maxFileSize = 4 << 20  // bytes
	maxLineSize = 64 << 10 // bytes; the parser takes over a hundred times a line's size
	maxWeapons  = 1000
	maxMistakes = 100 // reported before the reader gives up
)

// baseKey names the weapon that a table starts as a copy of.
const baseKey = "base"

// A document is a weapon file as it is written, with the place of everything in
// it. It is read an expression at a time, because decoding it whole would stop
// at the first mistake and forget the lines.
type document struct {
	path                string
	text                []byte // as UTF-8 with plain line ends; all offsets are into this
	params              []Param
	tables              []*table
	inHand              *entry          // or nil
	actors              []actor.Setting // There are none if the file is not all TOML.
	cards               []*cardTable
	stacked, afterCards listing
	mistakes            []error

	byName  map[string]*table
	current *table   // the last [header]'s, or nil above the first
	inActor bool     // The last header was an actor's or a state's, which package actor reads.
	inCard  []string // The last header was a card's, with this path from its name on.
	broken  bool     // Some line is not TOML.
	origin  int      // the offset at which the parser's input begins
	counted int      // the offset up to which lines have been counted
	line    int      // at that offset
}

// A table is all that the file says about one weapon.
type table struct {
	name    string
	written string // the name in the file's own letter case
	line    int
	form    form
	entries []entry
	end     int // the offset after its header or its last value
}

// A form is one of TOML's three ways to write a table.
type form int

const (
	headed form = iota // [spear], then speed = 30
	dotted             // spear.speed = 30
	inline             // spear = { speed = 30 }
)

// An entry is one key with a value that is right for it.
type entry struct {
	key        string // folded
	value      string // as a flag would take it
	line       int
	start, end int // the offsets of the value
}

func (t *table) entry(key string) (entry, bool) {
	for _, e := range t.entries {
		if e.key == key {
			return e, true
		}
	}
	return entry{}, false
}

func parseDocument(path string, data []byte) *document { return parseWith(Params(), path, data) }

func parseWith(params []Param, path string, data []byte) *document {
	d := &document{path: path, params: params, byName: map[string]*table{}, line: 1}
	if len(data) > maxFileSize {
		d.fail(0, "the file is larger than the limit of %d MiB for weapons", maxFileSize>>20)
		return d
	}
	d.text = replaceInvalid(fileio.Decode(data))
	if bytes.IndexByte(d.text, 0) >= 0 {
		d.fail(d.lineAt(bytes.IndexByte(d.text, 0)), "%v", fileio.ErrNotText)
		return d
	}
	for start := 0; start < len(d.text); start = d.lineEnd(start) + 1 {
		if d.lineEnd(start)-start > maxLineSize {
			d.fail(d.lineAt(start), "the line is longer than the limit of %d KiB", maxLineSize>>10)
			return d
		}
	}
	for d.origin < len(d.text) && !d.full() {
		d.readToMistake()
	}
	if d.full() {
		d.fail(d.line, "there are too many mistakes to read on; fix those above first")
	}
	d.readActors()
	d.dropHeading(cardKey, len(d.cards))
	return d
}

// dropHeading forgets a table such as [actor] if all that it holds is some tables. Otherwise it is a weapon.
func (d *document) dropHeading(name string, held int) {
	if t := d.byName[name]; t != nil && len(t.entries) == 0 && held > 0 {
		delete(d.byName, name)
		d.tables = slices.DeleteFunc(d.tables, func(each *table) bool { return each == t })
	}
}

func (d *document) readActors() {
	settings := actor.Parse(d.path, d.text)
	d.dropHeading(actorKey, len(settings))
	if !d.broken {
		d.actors = settings
	}
}

// replaceInvalid puts a "?" for each byte that is not UTF-8, such as the degree sign of a
// comment in Windows-1252. Unlike [bytes.ToValidUTF8] it moves no offset, so that
// saving can keep those bytes.
func replaceInvalid(text []byte) []byte {
	text = bytes.Clone(text)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		if r == utf8.RuneError && size == 1 {
			text[i] = '?'
		}
		i += size
	}
	return text
}

func (d *document) fail(line int, format string, args ...any) {
	d.mistakes = append(d.mistakes, &FileError{d.path, line, fmt.Sprintf(format, args...)})
}

func (d *document) full() bool { return len(d.mistakes) >= maxMistakes }

// lineAt returns the line of an offset. Offsets must be asked for in order.
func (d *document) lineAt(offset int) int {
	if offset > d.counted {
		d.line += bytes.Count(d.text[d.counted:offset], []byte("\n"))
		d.counted = offset
	}
	return d.line
}

// lineEnd returns the offset of the line feed that ends offset's line, or of
// the end of the text.
func (d *document) lineEnd(offset int) int {
	if n := bytes.IndexByte(d.text[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(d.text)
}

func (d *document) start(n *unstable.Node) int { return d.origin + int(n.Raw.Offset) }
func (d *document) end(n *unstable.Node) int   { return d.start(n) + int(n.Raw.Length) }

// readToMistake reads from d.origin to the end, or to a line that is not TOML,
// which it explains and steps over.
func (d *document) readToMistake() {
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(d.text[d.origin:])
	good := d.origin // the end of the last line that parsed
	for !d.full() && parser.NextExpression() {
		n := parser.Expression()
		switch n.Kind {
		case unstable.Table, unstable.ArrayTable:
			good = d.lineEnd(d.start(n.Child()))
			d.readHeader(n)
		case unstable.KeyValue:
			good = d.lineEnd(d.end(n))
			d.readKeyValue(n)
		default:
			good = d.end(n)
		}
	}
	if parser.Error() == nil {
		d.origin = len(d.text)
		return
	}
	d.broken = true
	bad := len(d.text) - len(bytes.TrimLeft(d.text[good:], " \t\n"))
	if (d.inActor || d.inCard != nil) && !bytes.HasPrefix(d.text[bad:], []byte("[")) {
		d.explainNested(bad, &parser)
		return
	}
	d.origin = d.lineEnd(bad)
	d.explain(d.lineAt(bad), string(d.text[bad:d.origin]), parser.Error())
}

func keyOf(n *unstable.Node) []string {
	var parts []string
	for key := n.Key(); key.Next(); {
		parts = append(parts, string(key.Node().Data))
	}
	return parts
}

func (d *document) readHeader(n *unstable.Node) {
	key, line := keyOf(n), d.lineAt(d.start(n.Child()))
	name := key[len(key)-1]
	d.inActor = len(key) > 1 && fold(key[0]) == actorKey
	d.inCard = nil
	switch {
	case d.inActor:
	case len(key) > 1 && fold(key[0]) == cardKey:
		d.inCard = key[1:]
		d.declareCard(d.inCard, line)
		if n.Kind == unstable.ArrayTable {
			d.fail(line, "double brackets make a list; write one table for each card, such as [card.fan]")
		}
	case n.Kind == unstable.ArrayTable && (fold(key[0]) == cardKey || fold(key[0]) == cardsKey):
		d.fail(line, "double brackets make a list; write one table for each card, such as [card.fan]")
		d.current = stray(name)
	case n.Kind == unstable.ArrayTable:
		d.fail(line, "double brackets make a list; write one table for each weapon, such as [spear]")
		d.current = stray(name)
	case len(key) > 1:
		d.fail(line, "%s is a table within a table; write just the weapon's name, such as [spear], an actor's as [actor.walker], or a card's as [card.fan]", suggest.Quote(strings.Join(key, ".")))
		d.current = stray(name)
	default:
		d.current = d.open(name, line, headed)
		d.current.end = d.end(n.Child())
	}
}

// stray returns a table that is no part of the document, so that the keys under
// a bad header are still checked but change no weapon.
func stray(name string) *table {
	name = fold(name)
	if checkName(name) != nil {
		name = "weapon"
	}
	return &table{name: name}
}

// open begins a table, or goes on with one that is written in dotted keys.
func (d *document) open(written string, line int, f form) *table {
	name := fold(written)
	earlier := d.byName[name]
	switch err := checkName(name); {
	case err != nil:
		d.fail(line, "%v", err)
	case earlier != nil && earlier.form == dotted && f == dotted:
		return earlier
	case earlier != nil:
		d.fail(line, "%s already has a table on line %d; join the two", name, earlier.line)
	case len(d.tables) == maxWeapons:
		d.fail(line, "there are too many weapons; the most is %d", maxWeapons)
	default:
		t := &table{name: name, written: written, line: line, form: f}
		d.byName[name] = t
		d.tables = append(d.tables, t)
		return t
	}
	return stray(name)
}

func (d *document) readKeyValue(n *unstable.Node) {
	key, line := keyOf(n), d.lineAt(d.start(n))
	switch {
	case d.inActor:
	case d.inCard != nil:
		d.readCardValue(slices.Concat(d.inCard, key), n)
	case d.current != nil:
		d.readEntry(d.current, key, n)
	case len(key) > 1:
		d.readEntry(d.open(key[0], line, dotted), key[1:], n)
	case n.Value().Kind == unstable.InlineTable:
		t := d.open(key[0], line, inline)
		t.end = d.end(n) - len("}")
		for children := n.Value().Children(); children.Next() && !d.full(); {
			if child := children.Node(); child.Kind == unstable.KeyValue {
				d.readEntry(t, keyOf(child), child)
			}
		}
	case foldKey(key[0]) == inHandKey:
		d.readInHand(n, line)
	case foldKey(key[0]) == cardsKey, foldKey(key[0]) == afterCardsKey:
		d.readListing(foldKey(key[0]), n, line)
	case foldKey(key[0]) == cardKey:
		d.fail(line, `%s is not a key; write %s = ["fan"] to use a card, or [%[1]s.NAME] to make one`, cardKey, cardsKey)
	default:
		d.fail(line, "%s is outside any table; put it below a weapon's name, such as [knife]", suggest.Quote(key[0]))
	}
}

func (d *document) readEntry(t *table, key []string, n *unstable.Node) {
	value := n.Value()
	e := entry{key: strings.Join(key, "."), line: d.lineAt(d.start(n)), start: d.start(value), end: d.end(n)}
	t.end = e.end
	switch nested := len(key) > 1 || value.Kind == unstable.InlineTable; {
	case nested && t.name == actorKey:
		return
	case nested && t.name == cardKey:
		d.readCardValue(key, n)
		return
	case foldKey(e.key) == cardsKey:
		d.fail(e.line, "%s goes above every table, such as %s = [\"%s.fan\"]", cardsKey, cardsKey, t.name)
		return
	case value.Kind == unstable.Array, value.Kind == unstable.InlineTable:
		d.fail(e.line, "%s in [%s] holds a list or a table; give it one value", suggest.Quote(e.key), t.name)
		return
	}
	e.value = textOf(value)
	if err := d.checkEntry(t, e.key, e.value); err != nil {
		d.fail(e.line, "%v", err)
		return
	}
	e.key = foldKey(e.key)
	if earlier, twice := t.entry(e.key); twice {
		d.fail(e.line, "%s.%s is already set on line %d; remove one of the two", t.name, e.key, earlier.line)
		return
	}
	t.entries = append(t.entries, e)
}

// textOf returns a plain value as a flag would take it.
func textOf(value *unstable.Node) string {
	if value.Kind == unstable.Integer || value.Kind == unstable.Float {
		return plainNumber(string(value.Data))
	}
	return string(value.Data)
}

func (d *document) checkEntry(t *table, key, value string) error {
	if foldKey(key) == baseKey {
		return nil // the weapon that it names may come further down
	}
	p, err := findParam(d.params, key, baseKey)
	if err != nil {
		return err
	}
	if err := p.set(&weapon.Weapon{}, value); err != nil {
		return fmt.Errorf("%s.%s %w", t.name, p.Name, err)
	}
	return nil
}
