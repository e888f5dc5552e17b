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

// Judged adds the medals that the feats earn by the limits of the layout that they were done in.
func (f Feats) Judged(c *level.Card) Feats {
	if f.Won {
		f.Record = f.Record.Judged(c, f.Time)
	}
	return f
}

// Next returns the medal for time that follows one, or none. The expert's is offered only to
// a player who has all the others.
func Next(c *level.Card, after level.Medal) level.Medal {
	for next := after + 1; next <= level.Expert; next++ {
		if c.Limit(next) > 0 {
			return next
		}
	}
	return level.NoMedal
}

// OfTime returns a medal for time.
func OfTime(rank level.Medal) Medal { return Medal{Kind: Time, Offered: true, Rank: int(rank)} }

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

// Of returns a level's medals. It goes by what the feats have been [Feats.Judged] to earn.
func Of(c *level.Card, f Feats) [Kinds]Medal {
	rank := func(earned bool) int {
		if earned {
			return 1
		}
		return 0
	}
	return [Kinds]Medal{
		{Time, Next(c, level.NoMedal) != level.NoMedal || f.TimeMedal != level.NoMedal, int(f.TimeMedal)},
		{Coins, f.Coins.Of > 0, rank(f.Coins.Full())},
		{Throws, c.Throws > 0 || f.ThrowsMedal, rank(f.ThrowsMedal)},
		{Secret, f.Secrets.Of > 0, rank(f.Secrets.Full())},
	}
}

// Best reports whether the medal counts in the totals. For time, that takes gold or better.
func (m Medal) Best() bool { return m.Rank > 0 && (m.Kind != Time || m.Rank >= int(level.Gold)) }

// Draw draws a medal round a point, or the shadow of one that is yet to be earned.
func (m Medal) Draw(c *draw.Canvas, at image.Point, look draw.Look) {
	frame := int(level.Gold) - 1 + int(m.Kind) // the sprite has bronze, silver and gold, and then the other kinds
	switch {
	case m.Rank == 0:
		c.Draw(c.Sprite("medal-missing")[m.Kind], at, look)
		return
	case m == OfTime(level.Expert):
		c.Draw(c.Sprite("medal-expert")[0], at, look)
		return
	case m.Kind == Time:
		frame = m.Rank - 1
	}
	c.Draw(c.Sprite("medal")[frame], at, look)
}

// Name returns what a medal is called.
func (m Medal) Name() string {
	if m.Kind == Time {
		return [...]string{level.NoMedal: "Time", level.Bronze: "Bronze", level.Silver: "Silver", level.Gold: "Gold", level.Expert: "Expert"}[m.Rank]
	}
	return [...]string{Coins: "All coins", Throws: "Few throws", Secret: "Secret"}[m.Kind]
}

// Goal adds to a label what it takes to earn a medal or to better it, in about ten characters.
func (m Medal) Goal(label *draw.Label, c *level.Card, f Feats) *draw.Label {
	switch m.Kind {
	case Time:
		if next := Next(c, level.Medal(m.Rank)); next != level.NoMedal {
			return label.Text("next ").Fixed(c.Limit(next).Seconds(), -1).Text(" s")
		}
		return label.Clock(f.Time)
	case Coins:
		return label.Int(f.Coins.Got).Text(" of ").Int(f.Coins.Of)
	case Throws:
		if c.Throws == 0 { // It was earned in an earlier layout.
			return label.Text("earned")
		}
		return label.Text("max ").Int(c.Throws)
	}
	return label.Int(f.Secrets.Got).Text(" of ").Int(f.Secrets.Of)
}

// A Haul sums up the feats in many levels.
type Haul struct {
	Levels, Won int
	Time        time.Duration // of those that are won
	Best        [Kinds]int    // how many levels have the best medal of each kind
	Experts     int

	offersMoreThanTime bool
}

// Add counts a level.
func (h *Haul) Add(c *level.Card, f Feats) {
	h.Levels++
	if f.Won {
		h.Won++
		h.Time += f.Time
	}
	if f.TimeMedal == level.Expert {
		h.Experts++
	}
	for _, m := range Of(c, f) {
		if m.Best() {
			h.Best[m.Kind]++
		}
		if m.Offered && m.Kind != Time {
			h.offersMoreThanTime = true
		}
	}
}

const haulPitch = 38 // pixels

// kinds returns how many are shown. Levels that are about speed alone have no totals but that for time.
func (h *Haul) kinds() Kind {
	if h.offersMoreThanTime {
		return Kinds
	}
	return Time + 1
}

// Width returns the width of the haul's picture, in pixels.
func (h *Haul) Width() int { return (int(h.kinds()) + min(h.Experts, 1)) * haulPitch }

// Draw draws each kind's best medal and its count, from the middle of the row's left end. The
// expert medal comes first, once there is one.
func (h *Haul) Draw(c *draw.Canvas, at image.Point) {
	const toMedal, toCount = 8, 19 // pixels
	add := func(m Medal, count int) {
		m.Draw(c, at.Add(image.Pt(toMedal, 0)), draw.Look{})
		c.Label().Int(count).Draw(at.X+toCount, at.Y-draw.GlyphHeight/2+2, draw.Style{})
		at.X += haulPitch
	}
	if h.Experts > 0 {
		add(OfTime(level.Expert), h.Experts)
	}
	for kind := range h.kinds() {
		add(Medal{Kind: kind, Rank: min(h.Best[kind], 1) * int(level.Gold)}, h.Best[kind])
	}
}
