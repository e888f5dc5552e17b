package level

import (
	"slices"
	"strings"

	"kniferunner/internal/content/tiled"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// A builder makes a level from a map. It keeps the first error, and then adds
// nothing more.
type builder struct {
	source *tiled.Map
	layers []*layer // those that have any effect
	rules  *world.Level
	places places
	art    *Art
	report Report
	err    error

	config  tuning.Config
	loadout tuning.Loadout
	actors  []actor.Type // These are all that the map can place.

	scale  float64     // pixels per metre
	origin tiled.Point // the level's bottom left, in the map's pixels

	variants      []*variant // the first stands for an empty cell
	variantOfCell map[tiled.Cell]uint32
	sprites       map[*tiled.Tile]*sprite
	images        map[*tiled.Image]int // into art.Images, or noImage

	referable map[string]placedObject // by id, and by name in lower case
	paths     map[*tiled.Object]bool  // that things follow

	disguised []Plain // wood and metal whose art does not show it

	isBuiltIn bool
	hasArt    bool
	marked    bool // the map says what its ground is, so layer names need not be guessed at
	obstacles int  // pieces of rules.Ground that say nothing of where the rest is
	corners   int
	ledgeEnds map[physics.Vec]int // which ledge ends at a point

	unknownClasses map[string]bool
	properties     propertyNotes
}

// A layer is one of the map's layers, with what the rules make of it.
type layer struct {
	*tiled.Layer
	meaning  meaning
	material physics.Material
	cells    []uint32 // of a tile layer, as indexes into builder.kinds
	used     []*variant
	filled   int // cells
	pictures []picture
	picked   pick // says which of its tiles have been made ground.

	lostTiles bool // it has been reported for using tiles that do not exist
}

func (l *layer) isScenery() bool {
	return l.meaning == scenery || l.meaning == foreground || l.meaning == passable
}

// isMarkedScenery reports whether the layer has solid tiles, and only its name speaks
// against their being ground.
func (l *layer) isMarkedScenery() bool {
	isRuledOut := l.meaning == passable || readMark(l.Properties, solidProperties) == no || l.Parallax != tiled.Point{X: 1, Y: 1}
	return l.isScenery() && !isRuledOut && slices.ContainsFunc(l.used, (*variant).marksGround)
}

// isPlain reports whether the layer's name leaves it open what its tiles are.
func (l *layer) isPlain() bool { return l.meaning == nothing || l.meaning == obstacles }

func (l *layer) mayBeGround() bool { return l.isPlain() || l.meaning == terrain }

func (l *layer) title() string { return suggest.Quote(l.Name) }

func build(m *tiled.Map, config tuning.Config, options Options) (*Level, error) {
	b := &builder{
		source: m, config: config, rules: &world.Level{}, art: &Art{Background: m.Background, things: map[int]thingPicture{}},
		places: places{file: m.Place.File}, isBuiltIn: options.builtIn,
		variants: []*variant{{}}, variantOfCell: map[tiled.Cell]uint32{},
		sprites: map[*tiled.Tile]*sprite{}, images: map[*tiled.Image]int{}, ledgeEnds: map[physics.Vec]int{},
		unknownClasses: map[string]bool{}, properties: propertyNotes{unknown: map[string]bool{}, judged: map[use]bool{}},
	}
	for _, warning := range m.Warnings {
		say(&b.report.Warnings, "%s", warning)
	}
	b.chooseLayers()
	start := b.findStart()
	steps := []func(){
		func() { b.equip(options, start) },
		func() { b.chooseScale(options.Scale, start) },
		b.chooseBounds,
		b.surveyTiles,
		b.findPaths,
		func() { b.addObjects(start) },
		func() { b.addTiles(&start) },
		func() { b.placePlayer(options, start) },
		func() { b.addLayers(start) },
		b.addTrims,
		b.readMapProperties,
		b.summarise,
	}
	for _, step := range steps {
		step()
		if b.err != nil {
			return nil, b.err
		}
	}
	return &Level{Scale: b.scale, Rules: b.rules, Art: b.art, Report: b.report, Config: b.config, Loadout: b.loadout, places: b.places}, nil
}

func (b *builder) fail(at tiled.Place, format string, args ...any) {
	if b.err == nil {
		b.err = at.Errorf(format, args...)
	}
}

// chooseLayers settles what each layer means, and drops those that do nothing.
func (b *builder) chooseLayers() {
	for _, source := range b.source.Layers {
		l := &layer{Layer: source, meaning: layerMeaning(source)}
		b.noteProperties(l.Properties, layerProperties, nothing)
		switch collides := readMark(l.Properties, solidProperties); {
		case readMark(l.Properties, oneWayProperties) == yes:
			l.meaning = ledges
		case collides == yes, l.meaning == bounds && !l.Visible:
			l.meaning = collision
		case collides == no && l.meaning != foreground:
			l.meaning = scenery
		case l.mayBeGround() && l.Parallax != tiled.Point{X: 1, Y: 1}:
			l.meaning = scenery
		}
		if !l.Visible && l.meaning != collision {
			if l.HiddenBy != "" {
				say(&b.report.Ignored, "The group %s is hidden.", suggest.Quote(l.HiddenBy))
			} else {
				say(&b.report.Ignored, "The layer %s is hidden.", l.title())
			}
			continue
		}
		l.material = b.material(l.Properties)
		b.layers = append(b.layers, l)
		hasTiles := l.Kind == tiled.TileLayer && hasCells(l.Cells)
		b.hasArt = b.hasArt || l.Visible && (hasTiles || !l.Image.Missing() || hasPictures(l.Objects))
	}
}

func hasCells(cells []tiled.Cell) bool {
	for _, c := range cells {
		if c.ID() != 0 {
			return true
		}
	}
	return false
}

func hasPictures(objects []*tiled.Object) bool {
	for _, o := range objects {
		if o.Tile != nil && o.Visible && !o.Tile.Image.Missing() {
			return true
		}
	}
	return false
}

func (b *builder) readMapProperties() {
	properties := b.source.Properties
	b.noteProperties(properties, mapProperties, nothing)
	arsenal, _ := properties.Get(arsenalName)
	b.places.arsenal = arsenal.Place
	for name := range strings.SplitSeq(strings.ToLower(listed(arsenal)), ",") {
		name = strings.TrimSpace(name)
		if name != "" {
			b.rules.Arsenal = append(b.rules.Arsenal, name)
		}
	}
}
