package tiled

import (
	"html"
	"slices"
	"strconv"
	"strings"
)

// An xmlParser builds nodes from the XML that editors write. It never expands a
// document's own entities, so text cannot swell.
type xmlParser struct {
	*document
	open []*node // elements not yet closed, under a holder for the root
	cell node    // stands in for every <tile> of layer data
}

func (d *document) parseXML() (*node, error) {
	holder := &node{}
	p := xmlParser{document: d, open: []*node{holder}, cell: node{name: "tile", doc: d}}
	for {
		next := strings.IndexByte(p.rest(), '<')
		if next < 0 {
			break
		}
		if text := p.take(next); strings.TrimSpace(text) != "" {
			if err := p.addContent(html.UnescapeString(text)); err != nil {
				return nil, err
			}
		}
		if err := p.markup(); err != nil {
			return nil, err
		}
	}
	if len(p.open) > 1 || len(holder.children) == 0 {
		return nil, p.cutOff()
	}
	if len(holder.children) > 1 {
		return nil, holder.children[1].place().Errorf("there is more after the end of the <%.40s>", holder.children[0].name)
	}
	return holder.children[0], nil
}

func (p *xmlParser) top() *node { return p.open[len(p.open)-1] }

// addContent keeps an element's text. Comments may split it, and as each join
// copies it, each counts towards the limit on bytes.
func (p *xmlParser) addContent(text string) error {
	n := p.top()
	err := p.spend(&p.budgets.bytes, len(n.content))
	if err == nil {
		n.content += text
	}
	return err
}

// markup reads whatever begins with the "<" in hand.
func (p *xmlParser) markup() (err error) {
	const cdata = "<![CDATA["
	var text string
	switch rest := p.rest(); {
	case strings.HasPrefix(rest, "</"):
		return p.endTag()
	case strings.HasPrefix(rest, "<!--"):
		_, err = p.through("-->")
	case strings.HasPrefix(rest, cdata):
		if text, err = p.through("]]>"); err == nil {
			err = p.addContent(strings.TrimPrefix(text, cdata))
		}
	case strings.HasPrefix(rest, "<?"), strings.HasPrefix(rest, "<!"):
		_, err = p.through(">")
	default:
		err = p.startTag()
	}
	return err
}

// through moves past the next end, and returns what came before it.
func (p *xmlParser) through(end string) (string, error) {
	n := strings.Index(p.rest(), end)
	if n < 0 {
		return "", p.cutOff()
	}
	return p.take(n + len(end))[:n], nil
}

func (p *xmlParser) endTag() error {
	tag, err := p.through(">")
	if err != nil {
		return err
	}
	name := strings.TrimSpace(tag[len("</"):])
	if len(p.open) == 1 {
		return p.place().Errorf("</%.40s> closes nothing", name)
	}
	if n := p.top(); name != n.name {
		return p.place().Errorf("found </%.40s> where the <%.40s> of line %d should end", name, n.name, n.line)
	}
	p.open = p.open[:len(p.open)-1]
	return nil
}

func (p *xmlParser) startTag() error {
	p.pos += len("<")
	line, name := p.line, p.name()
	empty, err := p.attributes()
	if err != nil {
		return err
	}
	if len(p.open) > maxNesting {
		return p.place().Errorf("%w", errTooDeep)
	}
	n, parent := &p.cell, p.top()
	if name == "tile" && (parent.name == "data" || parent.name == "chunk") {
		n.line, n.attrs = line, p.attrs
		cell, err := parseCell(n.textOr("gid", "0"))
		if err != nil {
			return p.place().Errorf("%w", err)
		}
		parent.cells = append(parent.cells, cell)
		if empty {
			p.plainCells(parent)
		}
	} else {
		if err := p.admit(name == "object" && parent.name == "objectgroup"); err != nil {
			return err
		}
		if err := p.spend(&p.budgets.attributes, len(p.attrs)); err != nil {
			return err
		}
		n = &node{name: name, doc: p.document, line: line, attrs: slices.Clone(p.attrs)}
		parent.children = append(parent.children, n)
	}
	if !empty {
		p.open = append(p.open, n)
	}
	return nil
}

// plainCells hurries through cells that are spelled just as Tiled writes them,
// of which a file may hold millions.
func (p *xmlParser) plainCells(parent *node) {
	for {
		p.skipSpace()
		if p.accept("<tile/>") {
			parent.cells = append(parent.cells, 0)
			continue
		}
		rest, ok := strings.CutPrefix(p.rest(), `<tile gid="`)
		if !ok {
			return
		}
		digits, rest, _ := strings.Cut(rest, `"`)
		id, err := strconv.ParseUint(digits, 10, 32)
		if err != nil || !strings.HasPrefix(rest, "/>") {
			return
		}
		p.pos = len(p.text) - len(rest) + len("/>")
		parent.cells = append(parent.cells, Cell(id))
	}
}

func (p *xmlParser) name() string {
	start := p.pos
	for ; p.pos < len(p.text); p.pos++ {
		if c := p.text[p.pos]; c <= ' ' || c == '=' || c == '/' || c == '>' || c == '<' {
			break
		}
	}
	return p.text[start:p.pos]
}

// attributes reads to the end of a start tag, and reports whether that also
// ends the element.
func (p *xmlParser) attributes() (empty bool, err error) {
	p.attrs = p.attrs[:0]
	for {
		p.skipSpace()
		if p.accept("/>") {
			return true, nil
		}
		if p.accept(">") {
			return false, nil
		}
		a := attr{line: p.line, name: p.name()}
		p.skipSpace()
		hasValue := p.accept("=")
		p.skipSpace()
		if !hasValue || !p.accept(`"`) && !p.accept("'") {
			if !strings.Contains(p.rest(), ">") {
				return false, p.cutOff()
			}
			return false, p.place().Errorf(`the XML is malformed near %.40q; expected name="value" or the end of the tag`, a.name)
		}
		if a.value, err = p.through(p.text[p.pos-1 : p.pos]); err != nil {
			return false, err
		}
		if strings.Contains(a.value, "<") {
			return false, Place{p.file, a.line}.Errorf(`the value of %.40s lacks its closing quote, or holds a "<" that should be "&lt;"`, a.name)
		}
		a.value = html.UnescapeString(a.value)
		if err := p.addAttr(a); err != nil {
			return false, err
		}
	}
}

func (p *xmlParser) accept(prefix string) bool {
	ok := strings.HasPrefix(p.rest(), prefix)
	if ok {
		p.pos += len(prefix)
	}
	return ok
}
