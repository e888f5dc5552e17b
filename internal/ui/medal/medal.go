// Package medal works out which medals have been earned in a level, and draws them. The
// results of one run and the world map's best of all runs both show them this way.
package medal

import (
	"image"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/save"
)

// Feats are what has been done in a level.
type Feats struct {
	Won  bool
	Time time.Duration
	save.Record
	Assisted bool // some of them have only been done with assists
}

// With adds what has been done with assists. If that is better in anything, the result
// is marked.
func (f Feats) With(assisted Feats) Feats {
	both := Feats{Won: f.Won || assisted.Won, Time: f.Time, Record: f.Best(assisted.Record)}
	if assisted.Won && (!f.Won || assisted.Time < f.Time) {
		both.Time = assisted.Time
	}
	both.Assisted = both != f
	return both
}

// A Kind is what a medal is for.
type Kind int

// The kinds, in the order that they are shown.
const (
	Time Kind = iota
	Coins
	Throws
	Secret
	Kinds
)

// A Medal is one of a level's, earned or not.
type Medal struct {
	Kind    Kind
	Offered bool // as far as is known: a level's coins and secrets are counted when it is played
	Rank    int  // 0 until it is earned; for Time, a [level.Medal]
}

// Of returns a level's medals.
func Of(c *level.Card, f Feats) [Kinds]Medal {
	rank := func(earned bool) int {
		if earned {
			return 1
		}
		return 0
	}
	return [Kinds]Medal{
		{Time, max(c.Gold, c.Silver, c.Bronze) > 0, rank(f.Won) * int(c.Medal(f.Time))},
		{Coins, f.Coins.Of > 0, rank(f.Coins.Full())},
		{Throws, c.Throws > 0, rank(c.Throws > 0 && f.Throws != nil && *f.Throws <= c.Throws)},
		{Secret, f.Secrets.Of > 0, rank(f.Secrets.Full())},
	}
}

// Best reports whether there is no better to be had.
func (m Medal) Best() bool { return m.Rank > 0 && (m.Kind != Time || m.Rank == int(level.Gold)) }

// Draw draws a medal round a point, or the shadow of one that is yet to be earned.
func (m Medal) Draw(c *draw.Canvas, at image.Point, look draw.Look) {
	frame := int(level.Gold) - 1 + int(m.Kind) // the sprite has bronze, silver and gold, and then the other kinds
	switch {
	case m.Rank == 0:
		c.Draw(c.Sprite("medal-missing")[m.Kind], at, look)
		return
	case m.Kind == Time:
		frame = m.Rank - 1
	}
	c.Draw(c.Sprite("medal")[frame], at, look)
}

// Name returns what a medal is called.
func (m Medal) Name() string {
	if m.Kind == Time {
		return [...]string{level.NoMedal: "Time", level.Bronze: "Bronze", level.Silver: "Silver", level.Gold: "Gold"}[m.Rank]
	}
	return [...]string{Coins: "All coins", Throws: "Few throws", Secret: "Secret"}[m.Kind]
}

// Goal adds to a label what it takes to earn a medal or to better it, in about ten characters.
func (m Medal) Goal(label *draw.Label, c *level.Card, f Feats) *draw.Label {
	switch m.Kind {
	case Time:
		for next := level.Medal(m.Rank) + 1; next <= level.Gold; next++ {
			if c.Limit(next) > 0 {
				return label.Text("next ").Fixed(c.Limit(next).Seconds(), -1).Text(" s")
			}
		}
		return label.Clock(f.Time)
	case Coins:
		return label.Int(f.Coins.Got).Text(" of ").Int(f.Coins.Of)
	case Throws:
		return label.Text("max ").Int(c.Throws)
	}
	return label.Int(f.Secrets.Got).Text(" of ").Int(f.Secrets.Of)
}

// A Haul sums up the feats in many levels.
type Haul struct {
	Levels, Won int
	Time        time.Duration // of those that are won
	Best        [Kinds]int    // how many levels have the best medal of each kind
}

// Add counts a level.
func (h *Haul) Add(c *level.Card, f Feats) {
	h.Levels++
	if f.Won {
		h.Won++
		h.Time += f.Time
	}
	for _, m := range Of(c, f) {
		if m.Best() {
			h.Best[m.Kind]++
		}
	}
}

// HaulWidth is the width of a [Haul]'s picture, in pixels.
const HaulWidth = int(Kinds) * haulPitch

const haulPitch = 38

// Draw draws each kind's best medal and its count, from the middle of the row's left end.
func (h *Haul) Draw(c *draw.Canvas, at image.Point) {
	const toMedal, toCount = 8, 19 // pixels
	for kind := range Kinds {
		Medal{Kind: kind, Rank: min(h.Best[kind], 1) * int(level.Gold)}.Draw(c, at.Add(image.Pt(toMedal, 0)), draw.Look{})
		c.Label().Int(h.Best[kind]).Draw(at.X+toCount, at.Y-draw.GlyphHeight/2+2, draw.Style{})
		at.X += haulPitch
	}
}
