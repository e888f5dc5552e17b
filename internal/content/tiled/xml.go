package tiled

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"kniferunner/internal/fileio"
)

// An xmlParser builds nodes from XML. The decoder never expands a document's own
// entities, so text cannot swell.
type xmlParser struct {
	decoder  *xml.Decoder
	line     int  // on which the token in hand begins
	headOnly bool // it stops after the root's properties
}

var errHeadRead = errors.New("the properties have been read")

// parseXML takes a file as text, and as the bytes that its declaration describes.
func (d *document) parseXML(text, data []byte, headOnly bool) (*node, error) {
	if line := crowdedLine(text); line > 0 {
		return nil, Place{d.file, line}.Errorf("%w", errCrowded)
	}
	p, holder := xmlParser{decoder: newXMLDecoder(text, data), headOnly: headOnly}, &node{doc: d}
	err := p.content(holder, 0)
	switch {
	case errors.Is(err, errHeadRead):
		return holder.children[0], nil
	case err != nil:
	case len(holder.children) == 0:
		err = errCutOff
	case len(holder.children) > 1:
		p.line = holder.children[1].line
		err = fmt.Errorf("there is more after the end of the <%.40s>", holder.children[0].name)
	default:
		return holder.children[0], nil
	}
	return nil, Place{d.file, p.line}.Errorf("%w", err)
}

// crowdedLine finds a tag with too many attributes, or returns 0. The decoder would
// gather them all first, in thirty times the file's size.
func crowdedLine(text []byte) int {
	at := 0
	for tag := range bytes.SplitAfterSeq(text, []byte("<")) {
		if len(tag) > maxOwnAttributes && bytes.Count(tag, []byte(`="`))+bytes.Count(tag, []byte(`='`)) > maxOwnAttributes {
			return 1 + bytes.Count(text[:at], []byte("\n"))
		}
		at += len(tag)
	}
	return 0
}

func newXMLDecoder(text, data []byte) *xml.Decoder {
	asUTF8 := func(text []byte) *bytes.Reader {
		if !utf8.Valid(text) { // which is many times quicker than fixing
			text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
		}
		return bytes.NewReader(text)
	}
	decoder := xml.NewDecoder(asUTF8(text))
	decoder.Strict = false
	decoder.Entity = xml.HTMLEntity // for "Cat & mouse" and "&eacute;" typed by hand
	declared := false
	decoder.CharsetReader = func(label string, rest io.Reader) (io.Reader, error) {
		if declared {
			return rest, nil
		}
		declared = true
		again := asUTF8(fileio.DecodeAs(data, fileio.Charset(label))) // as rest has had its stray letters replaced
		_, err := again.Seek(decoder.InputOffset(), io.SeekStart)
		return again, err
	}
	return decoder
}

// content reads what n holds, through its end tag. At depth 0, n is the file.
func (p *xmlParser) content(n *node, depth int) error {
	var text []byte
	for {
		p.line, _ = p.decoder.InputPos()
		token, err := p.decoder.RawToken()
		switch t := token.(type) {
		case xml.StartElement:
			if err = p.element(n, t, depth+1); err == nil && p.headOnly && depth == 1 && t.Name.Local == "properties" {
				return errHeadRead
			}
		case xml.CharData:
			if len(bytes.TrimSpace(t)) > 0 {
				text = append(text, t...)
			}
		case xml.EndElement:
			n.content = string(text)
			return checkEnd(n, t.Name.Local, depth)
		case nil:
			if depth == 0 && len(n.children) > 0 { // nothing after the root matters
				return nil
			}
			p.line, _ = p.decoder.InputPos()
			err = explainXML(err)
		}
		if err != nil {
			return err
		}
	}
}

func (p *xmlParser) element(parent *node, start xml.StartElement, depth int) error {
	if depth > maxNesting {
		return errTooDeep
	}
	name := start.Name.Local
	if name == "tile" && (parent.name == "data" || parent.name == "chunk") {
		return p.cell(parent, start, depth)
	}
	n, err := parent.add(name, p.line, name == "object" && parent.name == "objectgroup")
	if err != nil {
		return err
	}
	for _, a := range start.Attr {
		if err := n.addAttr(attr{a.Name.Local, a.Value, p.line}); err != nil {
			return err
		}
	}
	return p.content(n, depth)
}

// cell reads a <tile> of layer data, and keeps no node for it.
func (p *xmlParser) cell(parent *node, start xml.StartElement, depth int) (err error) {
	var cell Cell
	if i := slices.IndexFunc(start.Attr, func(a xml.Attr) bool { return a.Name.Local == "gid" && a.Value != "" }); i >= 0 {
		if cell, err = parseCell(start.Attr[i].Value); err != nil {
			return err
		}
	}
	parent.cells = append(parent.cells, cell)
	return p.content(&node{name: "tile", doc: parent.doc, line: p.line}, depth)
}

func checkEnd(n *node, name string, depth int) error {
	switch {
	case depth == 0:
		return fmt.Errorf("</%.40s> closes nothing", name)
	case name != n.name:
		return fmt.Errorf("found </%.40s> where the <%.40s> of line %d should end", name, n.name, n.line)
	}
	return nil
}

func explainXML(err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case errors.Is(err, io.EOF), ok && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return errCutOff
	case ok:
		return fmt.Errorf("the XML is malformed: %.100s", syntax.Msg)
	}
	return err
}
