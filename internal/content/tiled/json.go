package tiled

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
)

// A jsonParser builds nodes from JSON. A member with a plain value becomes an
// attribute; an object, or each object of an array, becomes a child named after
// the member.
type jsonParser struct {
	decoder *json.Decoder
	text    []byte
	offset  int64 // of the end of the token in hand
	line    int   // at that offset
}

// parseJSON returns nodes in TMX's form.
func (d *document) parseJSON(text []byte, wanted string) (*node, error) {
	p, holder := jsonParser{decoder: json.NewDecoder(bytes.NewReader(text)), text: text, line: 1}, &node{doc: d}
	p.decoder.UseNumber()
	err := p.value(holder, "", 0)
	if rest := bytes.TrimLeft(text[p.offset:], " \t\n"); err == nil && len(rest) > 0 {
		p.moveTo(int64(len(text) - len(rest)))
		err = errors.New("there is more after the end of the JSON")
	}
	if err != nil {
		err = p.explain(err)
		return nil, Place{d.file, p.line}.Errorf("%w", err)
	}
	root := holder.children[0]
	root.name = kindOfJSON(root, wanted)
	reshape(root)
	return root, nil
}

func (p *jsonParser) moveTo(offset int64) {
	if offset > p.offset {
		p.line += bytes.Count(p.text[p.offset:offset], []byte("\n"))
		p.offset = offset
	}
}

func (p *jsonParser) token() (json.Token, error) {
	token, err := p.decoder.Token()
	p.moveTo(p.decoder.InputOffset())
	return token, err
}

func (p *jsonParser) value(parent *node, name string, depth int) error {
	if depth > maxNesting {
		return errTooDeep
	}
	if name == "data" && bytes.HasPrefix(bytes.TrimLeft(p.text[p.offset:], ": \t\n"), []byte("[")) {
		return p.cells(parent)
	}
	token, err := p.token()
	if err != nil {
		return err
	}
	value := attr{name: name, line: p.line} // null is empty
	switch t := token.(type) {
	case json.Delim:
		if t == '{' {
			return p.object(parent, name, depth)
		}
		return p.items(func() error { return p.value(parent, name, depth+1) })
	case string:
		value.value = t
	case json.Number:
		value.value = t.String()
	case bool:
		value.value = strconv.FormatBool(t)
	}
	return parent.addAttr(value)
}

func (p *jsonParser) object(parent *node, name string, depth int) error {
	n, err := parent.add(name, p.line, name == "objects")
	if err != nil {
		return err
	}
	return p.items(func() error {
		key, err := p.token()
		if err != nil {
			return err
		}
		member, _ := key.(string) // the decoder allows nothing else here
		return p.value(n, member, depth+1)
	})
}

// items reads the rest of an array or an object.
func (p *jsonParser) items(item func() error) error {
	for p.decoder.More() {
		if err := item(); err != nil {
			return err
		}
	}
	_, err := p.token()
	return err
}

// cells reads an array whole. Cells are too many to be attributes, and their
// array is CSV already.
func (p *jsonParser) cells(layer *node) error {
	var array json.RawMessage
	if err := p.decoder.Decode(&array); err != nil {
		return err
	}
	return layer.addAttr(attr{"csv", string(array[1 : len(array)-1]), p.line})
}

// explain puts an error of the decoder into words, and moves to its place.
func (p *jsonParser) explain(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		p.moveTo(int64(len(p.text)))
		return errCutOff
	}
	// A stream's offsets leave out the tokens between values, so the text is checked again whole.
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && errors.As(json.Unmarshal(p.text, new(json.RawMessage)), &syntax) {
		p.moveTo(syntax.Offset - 1)
		return fmt.Errorf("the JSON is malformed: %w", syntax)
	}
	return err
}
