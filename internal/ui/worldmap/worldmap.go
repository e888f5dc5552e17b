// Package worldmap is the choice of level: a path of floating islands through each world,
// which shows what has been won. No level is ever locked.
//
// [Map.Open] it with the regions as they now stand. Then call [Map.Tick] once a tick and
// [Map.Draw] once a frame.
package worldmap

import (
	"image"
	"math"
	"slices"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/gui"
	"kniferunner/internal/ui/medal"
)

// A Region is a world of the campaign, a folder or any other run of levels. Each has a tab.
type Region struct {
	Name   string
	Stops  []Stop
	Counts bool // It counts towards the campaign's totals.

	HasOwnTotals bool
}

// A Stop is a level, and the best that has been done in it.
type Stop struct {
	level.Card
	medal.Feats
	Distance float64 // This is the best in an endless level, in metres.
	Boss     bool
}

// An Action is what the player did in a tick.
type Action uint8

// The actions.
const (
	None Action = iota
	Moved
	Chose // The player chose the [Map.Selected] level.
	Left
)

// Measures in pixels.
const (
	islandsToPage = 5
	mostToPage    = 6 // A region of so many is squeezed on to one page.
	islandPitch   = 122
	islandWidth   = 96
)

// An island is a stop, placed. The pages lie side by side, a picture's width apart.
type island struct {
	Stop
	region, page int
	land         *land
	slot         int         // This is its place on its page.
	top          image.Point // This is the middle of its surface.
	width        int         // It has so many pixels of its page.
}

// A Map is the screen's state.
type Map struct {
	ui       *gui.Context
	canvas   *draw.Canvas
	pictures pictures

	regions  []Region
	islands  []island
	hauls    []*medal.Haul // Each region shows one, or nil. The campaign's worlds share theirs.
	selected int

	panel   gui.Panel[control]
	layout  layout
	sky     gui.Panel[int] // Its controls are the islands.
	horizon int            // Below this row of the picture, the panel hides them.

	ticks        int
	hero, scroll float64 // These are in islands and in pages. Each is on its way to the selected one.
}

// New returns a map with nothing on it.
func New(ui *gui.Context) *Map { return &Map{ui: ui, canvas: ui.Canvas, pictures: pictures{}} }

// Open lays out regions, none of them empty, and selects the first level that is yet to be won.
func (m *Map) Open(regions []Region) {
	m.regions = regions
	m.islands = nil
	m.hauls = make([]*medal.Haul, len(regions))
	campaign, page := &medal.Haul{}, 0
	for r, region := range regions {
		switch {
		case region.Counts:
			m.hauls[r] = campaign
		case region.HasOwnTotals:
			m.hauls[r] = &medal.Haul{}
		}
		toPage := islandsToPage
		if len(region.Stops) == mostToPage {
			toPage = mostToPage
		}
		for stops := range slices.Chunk(region.Stops, toPage) {
			m.addPage(r, page, stops)
			page++
		}
	}
	m.jumpTo(max(slices.IndexFunc(m.islands, func(i island) bool { return !i.Won && m.hauls[i.region] != nil }), 0))
}

func (m *Map) addPage(region, page int, stops []Stop) {
	pitch := min(islandPitch, draw.Width/len(stops))
	left := page*draw.Width + (draw.Width-(len(stops)-1)*pitch)/2
	for i, stop := range stops {
		l, slot := landOf(stop.World), i%islandsToPage
		if stop.Boss {
			slot = islandsToPage - 1
		}
		if haul := m.hauls[region]; haul != nil {
			haul.Add(&stop.Card, stop.Feats)
		}
		m.islands = append(m.islands, island{stop, region, page, l, slot, image.Pt(left+i*pitch, l.heights[slot]), pitch})
	}
}

// Select puts the hero on the level that has a source, if there is one.
func (m *Map) Select(source string) {
	if i := slices.IndexFunc(m.islands, func(i island) bool { return i.Source == source }); i >= 0 {
		m.jumpTo(i)
	}
}

func (m *Map) jumpTo(i int) {
	m.selected = i
	m.hero = float64(i)
	m.scroll = float64(m.islands[i].page)
}

// Selected returns the level that the hero is on, or on the way to.
func (m *Map) Selected() *Stop { return &m.islands[m.selected].Stop }

// Tick obeys the keys and the pointer. Nothing waits for
// the hero: a level can be chosen as soon as it is selected.
func (m *Map) Tick(command controls.Command, pointer controls.Pointer) Action {
	before := m.selected
	action := m.obeyPointer(pointer)
	switch region := m.islands[m.selected].region; {
	case command.Has(controls.Choose):
		action = Chose
	case command.Has(controls.Back):
		action = Left
	case command.Has(controls.Left), pointer.Wheel > 0:
		m.step(-1)
	case command.Has(controls.Right), pointer.Wheel < 0:
		m.step(1)
	case command.Has(controls.Up):
		m.visit((region + len(m.regions) - 1) % len(m.regions))
	case command.Has(controls.Down):
		m.visit((region + 1) % len(m.regions))
	}
	m.animate()
	if action == None && m.selected != before {
		return Moved
	}
	return action
}

func (m *Map) step(by int) { m.selected = min(max(m.selected+by, 0), len(m.islands)-1) }

// visit selects a region's first level that is yet to be won, or else its first.
func (m *Map) visit(region int) {
	first := slices.IndexFunc(m.islands, func(i island) bool { return i.region == region })
	m.selected = first + max(slices.IndexFunc(m.regions[region].Stops, func(s Stop) bool { return !s.Won }), 0)
}

// obeyPointer selects an island with one click, and chooses it with another. Passing over one
// does nothing, as the way to the panel may lead across others.
func (m *Map) obeyPointer(p controls.Pointer) Action {
	if len(m.panel.Controls) == 0 {
		m.arrange()
	}
	onIsland, onPanel := m.sky.Point(p), m.panel.Point(p)
	switch {
	case onIsland.Clicked && onIsland.ID == m.selected:
		return Chose
	case onIsland.Clicked:
		m.selected = onIsland.ID
	case !onPanel.Clicked:
	case onPanel.ID == backTab:
		return Left
	case onPanel.ID == play:
		return Chose
	case onPanel.ID == previousLevel:
		m.step(-1)
	case onPanel.ID == nextLevel:
		m.step(1)
	default:
		m.visit(int(onPanel.ID))
	}
	return None
}

func (m *Map) animate() {
	const hop, hurry, ease = 1.0 / 16, 0.2, 0.16 // The hop is at least this many islands a tick. The others are shares of the way in a tick.
	approach := func(from, to, least, share float64) float64 {
		gap := math.Abs(to - from)
		if stride := max(least, gap*share); stride < gap {
			return from + math.Copysign(stride, to-from)
		}
		return to
	}
	m.ticks++
	m.hero = approach(m.hero, float64(m.selected), hop, hurry*min(math.Abs(float64(m.selected)-m.hero)/islandsToPage, 1))
	m.scroll = approach(m.scroll, float64(m.islands[m.selected].page), 1.0/draw.Width, ease)
	m.arrange()
}
