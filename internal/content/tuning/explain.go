package tuning

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2/unstable"

	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// explain reports a line that is not TOML. The parser says only what it
// expected, so explain works out what the writer meant and shows how to write it.
func (d *document) explain(line int, text string, parseErr error) {
	if strings.HasPrefix(text, "#") {
		d.fail(line, "the comment has a character that cannot be seen (%v); remove it", parseErr)
		return
	}
	text, _, _ = strings.Cut(text, "#")
	text = strings.Trim(text, " \t")
	if strings.HasPrefix(text, "[") {
		d.current = stray(strings.Trim(text, "[] \t"))
		d.inActor = strings.HasPrefix(fold(strings.TrimLeft(text, "[")), actorKey+".")
		d.inCard = nil
		if strings.HasPrefix(fold(strings.TrimLeft(text, "[")), cardKey+".") {
			d.inCard = []string{"unnamed"} // Its keys are still checked.
		}
	}
	key, value, assigns := strings.Cut(text, "=")
	switch {
	case strings.ContainsFunc(text, isInvisible):
		d.fail(line, "%s has a character that cannot be seen; type the line again", suggest.Quote(text))
	case strings.HasPrefix(text, "["):
		d.fail(line, "%s is not a table's header; write a name of letters, digits and hyphens in brackets, alone on its line, such as [my-spear]", suggest.Quote(text))
	case strings.HasPrefix(text, "//"), strings.HasPrefix(text, ";"):
		d.fail(line, "%s is not TOML; begin a comment with #", suggest.Quote(text))
	case strings.ContainsAny(text, "“”‘’„"):
		d.fail(line, "%s has curly quotes; use straight ones (\")", suggest.Quote(text))
	case !assigns:
		d.fail(line, "%s has no \"=\"; write a key and its value, such as speed = 30", suggest.Quote(text))
	case strings.ContainsAny(value, "[{"):
		d.fail(line, "%s is not TOML (%v); write a [table] for the weapon, with one key = value on each line", suggest.Quote(text), parseErr)
	default:
		d.fail(line, "%s", d.explainValue(strings.TrimSpace(key), strings.TrimSpace(value)))
	}
}

// explainNested reports a key and value of an actor or a card that are not TOML, which begin at an offset. A list may
// run over several lines, so reading goes on from the next table.
func (d *document) explainNested(start int, parser *unstable.Parser) {
	at := start
	if e, ok := errors.AsType[*unstable.ParserError](parser.Error()); ok && len(e.Highlight) > 0 {
		at = max(start, d.origin+int(parser.Range(e.Highlight).Offset))
	}
	text := d.text[bytes.LastIndexByte(d.text[:at], '\n')+1 : d.lineEnd(at)]
	example := `and a list such as ["patrol", "shoot 1"]`
	if d.inCard != nil {
		example = `such as add.delay = "100ms"`
	}
	d.fail(d.lineAt(at), "%s is not TOML (%v); write key = value, with text in straight quotes %s",
		suggest.Quote(string(bytes.TrimSpace(text))), parser.Error(), example)
	d.origin = len(d.text)
	if next := bytes.Index(d.text[at:], []byte("\n[")); next >= 0 {
		d.origin = at + next
	}
}

func isInvisible(r rune) bool { return r != '\t' && !unicode.IsPrint(r) }

func (d *document) explainValue(key, value string) string {
	t := d.current
	if name, rest, found := strings.Cut(key, "."); t == nil && found {
		t = stray(name)
		key = rest
	} else if t == nil {
		t = stray("")
	}
	bare := strings.Trim(value, `"';`)
	if err := d.checkEntry(t, key, bare); err != nil {
		return err.Error()
	}
	// The value is a good one that is badly written: it lacks its quotes, say.
	key = foldKey(key)
	fix := quote(bare)
	if p, err := findParam(d.params, key); err == nil {
		var w weapon.Weapon
		_ = p.set(&w, bare) // checkEntry has accepted it
		fix = p.tomlValue(&w)
	}
	if len(fix) > maxNameLength {
		fix = `"NAME"`
	}
	return fmt.Sprintf("%s.%s = %s is not written as TOML needs; write %s = %s", t.name, key, unquoted(value), key, fix)
}

// unquoted shows a user's text safely, but with its own quotes alone.
func unquoted(text string) string {
	quoted := suggest.Quote(text)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}
