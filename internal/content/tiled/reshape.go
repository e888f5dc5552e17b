package tiled

import "slices"

// kindOfJSON says what a JSON file holds. Old versions of Tiled write no type.
func kindOfJSON(root *node, wanted string) string {
	switch {
	case root.has("type"):
		return root.text("type")
	case root.has("orientation"), root.child("layers") != nil:
		return "map"
	case root.child("object") != nil:
		return "template"
	case root.has("tilewidth"), wanted == "tileset" && root.child("tiles") != nil:
		return "tileset"
	}
	return ""
}

// reshape rewrites a node parsed from JSON, and all below it, as TMX has it.
func reshape(n *node) {
	members := n.children
	n.children = nil
	for _, c := range members {
		switch c.name {
		case "properties":
			properties := n.ensure("properties")
			properties.children = append(properties.children, propertyNodes(c)...)
		case "polygon", "polyline", "animation": // c is one point or frame
			list := n.ensure(c.name)
			c.name = "frame"
			list.children = append(list.children, c)
		case "tiles", "tileproperties":
			n.children = append(n.children, tileNodes(c)...)
		default:
			c.name = elementName(c)
			reshape(c)
			n.children = append(n.children, c)
		}
	}
	switch n.name {
	case "layer":
		n.children = append(n.children, &node{name: "data", doc: n.doc, line: n.line, attrs: n.attrs, children: n.children})
	case "tileset", "tile", "imagelayer":
		if a := n.find("image"); a != nil {
			n.children = append(n.children, &node{name: "image", doc: n.doc, line: a.line, attrs: []attr{
				{"source", a.value, a.line},
				{"trans", n.text("transparentcolor"), a.line},
				{"width", n.text("imagewidth"), a.line},
				{"height", n.text("imageheight"), a.line},
			}})
		}
	}
}

// ensure returns the last child if it has the name, and otherwise adds one. The
// items of an array come together, so no search is needed.
func (n *node) ensure(name string) *node {
	if last := len(n.children) - 1; last < 0 || n.children[last].name != name {
		n.children = append(n.children, &node{name: name, doc: n.doc, line: n.line})
	}
	return n.children[len(n.children)-1]
}

func elementName(n *node) string {
	switch n.name {
	case "layers":
		if kind := n.text("type"); kind != "tilelayer" {
			return kind
		}
		return "layer"
	case "tilesets":
		return "tileset"
	case "objects":
		return "object"
	case "chunks":
		return "chunk"
	}
	return n.name
}

// propertyNodes takes one item of a list of properties or, from before Tiled
// 1.2, one object that holds them all by name.
func propertyNodes(n *node) []*node {
	if n.has("name") && (n.has("value") || n.child("value") != nil || n.has("type") && len(n.attrs) == 2) {
		n.name = "property"
		reshapeList(n)
		return []*node{n}
	}
	return []*node{{name: "named", doc: n.doc, line: n.line, attrs: n.attrs}}
}

// reshapeList gives a property that is a list an <item> for each of its values. Tiled
// writes each as an object with a type, and a person may write it bare.
func reshapeList(n *node) {
	var bare []*node
	for _, a := range n.attrs {
		if a.name == "value" {
			bare = append(bare, &node{name: "item", doc: n.doc, line: a.line, attrs: []attr{a}})
		}
	}
	if n.text("type") != "list" && len(bare) < 2 {
		return
	}
	for _, item := range n.children {
		item.name = "item"
	}
	n.children = append(n.children, bare...)
	n.attrs = slices.Insert(n.attrs, 0, attr{"type", "list", n.line})
}

// tileNodes takes one item of a list of tiles or, from before Tiled 1.2, one
// object that holds tiles or their properties by id.
func tileNodes(n *node) []*node {
	if n.has("id") {
		n.name = "tile"
		reshape(n)
		return []*node{n}
	}
	for _, tile := range n.children {
		id := attr{"id", tile.name, tile.line}
		if n.name == "tileproperties" {
			tile.children = []*node{{name: "properties", doc: n.doc, line: tile.line, attrs: tile.attrs}}
			tile.attrs = nil
		}
		tile.name = "tile"
		tile.attrs = append(tile.attrs, id)
		reshape(tile)
	}
	return n.children
}
