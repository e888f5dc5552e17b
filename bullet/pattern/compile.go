package pattern

import (
	"slices"
	"strings"
)

// An op is one command of a compiled pattern.
type op struct {
	verb     verb
	mode     mode
	quantity quantity
	line     int
	number   *expression
	term     *expression   // of a change; an <accel>'s second shares its first's
	slot     int           // in the frame: a loop's count, or where a call's frame begins
	back     int           // ops to the start of a loop's body
	routine  *routine      // that is called, or that a new bullet runs; else nil
	args     []*expression // for its parameters
}

type verb uint8

const (
	opEnd     verb = iota // of the script
	opNothing             // an empty action
	opWait
	opVanish
	opChange // begins to change a quantity
	opGive   // sets the next bullet's direction or speed
	opFire
	opLoop
	opAgain // the end of a loop's body
	opCall
	opJump // a call that never returns
	opReturn
	opPause // between two actions of a bullet
)

// A routine is a labelled element, or the actions of a bullet. While it runs it has a
// frame on its script's stack: where to return to, its parameters, and its loops' counts.
type routine struct {
	entry int  // in the pattern's code
	stack int  // numbers that it and those that it calls hold
	open  bool // it is being compiled
}

// A draft is a routine's code so far.
type draft struct {
	*routine
	code []op
	slot int // the first in the frame that is free
}

type compiler struct {
	*Pattern
	labelled map[[2]string]*element // by name and label
	routines map[*element]*routine
	scripts  map[*element]*routine // of bullets
	bullets  []*element            // those, in the order met
	usages   map[*element]usage
	err      error // the first
}

func (p *Pattern) compile(root *element) error {
	c := compiler{Pattern: p, labelled: map[[2]string]*element{}, routines: map[*element]*routine{}, scripts: map[*element]*routine{}, usages: map[*element]usage{}}
	p.code = []op{{verb: opEnd}} // where the outermost frame returns to
	for _, top := range c.index(root, nil) {
		p.tops = append(p.tops, c.routine(top))
	}
	for _, e := range root.children { // what nothing uses is still checked
		c.routine(e)
	}
	// A bullet's script is no part of its parent's, so it waits until no routine is open.
	for i := 0; i < len(c.bullets); i++ { //nolint:intrange // the list grows
		c.script(c.bullets[i])
	}
	switch {
	case len(p.tops) == 0:
		c.warnf(root.line, `no <action> has a label that begins with "top", so nothing runs`)
		p.tops = append(p.tops, nil) // every actor has a script, if only an empty one
	case len(p.tops) > maxTops:
		c.fail(root, `more than the limit of %d actions have a label that begins with "top"`, maxTops)
	}
	c.doubt(root)
	p.scripted = len(c.bullets) > 0
	return c.err
}

func (c *compiler) fail(e *element, format string, args ...any) {
	if c.err == nil {
		c.err = c.errorf(e.line, format, args...)
	}
}

func (e *element) top() bool { return e.name == "action" && strings.HasPrefix(e.label, "top") }

// index notes every label, and appends the top actions to tops.
func (c *compiler) index(e *element, tops []*element) []*element {
	if key := [2]string{e.name, e.label}; e.label != "" && !strings.HasSuffix(e.name, "Ref") {
		if earlier := c.labelled[key]; earlier != nil && !e.top() {
			c.warnf(earlier.line, "references to %.40q go to the later <%s> of that label, on line %d", e.label, e.name, e.line)
		}
		c.labelled[key] = e
	}
	if e.top() {
		tops = append(tops, e)
	}
	for _, child := range e.children {
		tops = c.index(child, tops)
	}
	return tops
}

func (c *compiler) routine(e *element) *routine {
	if c.routines[e] == nil {
		c.routines[e] = &routine{}
		c.build(c.routines[e], e, func(d *draft) { c.command(d, e) })
	}
	return c.routines[e]
}

// script compiles a bullet's actions. As in libbulletml they run one after another,
// a tick apart, and those that are references come last.
func (c *compiler) script(bullet *element) {
	c.build(c.scripts[bullet], bullet, func(d *draft) {
		for _, name := range []string{"action", "actionRef"} {
			for _, e := range bullet.children {
				if e.name == name {
					c.command(d, e)
					d.add(op{verb: opPause}, e)
				}
			}
		}
		d.code = d.code[:len(d.code)-1] // nothing follows the last
	})
}

func (c *compiler) build(r *routine, e *element, body func(*draft)) {
	d := draft{routine: r, slot: 1 + c.params}
	r.stack = d.slot
	r.open = true
	body(&d)
	d.add(op{verb: opReturn}, e)
	r.entry = len(c.code)
	r.open = false
	c.code = append(c.code, d.code...)
	c.stack = max(c.stack, r.stack)
	if r.stack > maxStack {
		c.fail(e, "references and repeats are nested too deep here: a script may hold %d parameters and counts at once", maxStack)
	}
}

func (d *draft) add(o op, from *element) {
	o.line = from.line
	d.code = append(d.code, o)
}

// need returns a child that an element must have.
func (c *compiler) need(e *element, name string) *element {
	if child := e.child(name); child != nil {
		return child
	}
	c.fail(e, "<%s> needs a <%s> in it", e.name, name)
	return &element{name: name}
}

func (c *compiler) command(d *draft, e *element) {
	switch e.name {
	case "action":
		c.commands(d, e)
	case "repeat":
		c.repeat(d, e)
	case "wait":
		d.add(op{verb: opWait, number: e.number}, e)
	case "vanish":
		d.add(op{verb: opVanish}, e)
	case "changeDirection":
		d.change(direction, c.need(e, "direction"), c.need(e, "term").number)
	case "changeSpeed":
		d.change(speed, c.need(e, "speed"), c.need(e, "term").number)
	case "accel":
		c.accel(d, e)
	case "fire":
		d.give(e)
		if ref := e.child("bulletRef"); ref != nil && e.child("bullet") == nil {
			c.reference(d, ref)
		} else {
			c.command(d, c.need(e, "bullet"))
		}
	case "bullet":
		d.give(e)
		d.add(op{verb: opFire, routine: c.scriptOf(e)}, e)
	case "actionRef", "fireRef", "bulletRef":
		c.reference(d, e)
	}
}

func (c *compiler) commands(d *draft, parent *element) {
	start := len(d.code)
	for _, e := range parent.children {
		c.command(d, e)
	}
	if len(d.code) == start {
		d.add(op{verb: opNothing}, parent)
	}
}

func (c *compiler) repeat(d *draft, e *element) {
	d.add(op{verb: opLoop, number: c.need(e, "times").number, slot: d.slot}, e)
	start := len(d.code)
	d.slot++
	d.stack = max(d.stack, d.slot)
	c.commands(d, e)
	d.slot--
	d.add(op{verb: opAgain, slot: d.slot, back: len(d.code) + 1 - start}, e)
}

func (d *draft) change(q quantity, to *element, term *expression) {
	d.add(op{verb: opChange, quantity: q, mode: to.mode, number: to.number, term: term}, to)
}

func (c *compiler) accel(d *draft, e *element) {
	term, across, down := c.need(e, "term").number, e.child("horizontal"), e.child("vertical")
	if c.horizontal { // the pattern is turned so that its left is down
		across, down = down, across
		if down != nil {
			n := down.number
			down = &element{mode: down.mode, line: down.line, number: &expression{symbol: '-', left: &expression{}, right: n, line: n.line}}
		}
	}
	if across == nil && down == nil {
		d.add(op{verb: opNothing}, e)
	}
	if across != nil {
		d.change(pushX, across, term)
		term = nil
	}
	if down != nil {
		d.change(pushY, down, term)
	}
}

// give passes on the direction and speed that a <fire> or a <bullet> names.
func (d *draft) give(e *element) {
	for q, name := range [...]string{direction: "direction", speed: "speed"} {
		if child := e.child(name); child != nil {
			d.add(op{verb: opGive, quantity: quantity(q), mode: child.mode, number: child.number}, child)
		}
	}
}

// scriptOf returns the routine that a bullet will run, or nil if it has no actions.
func (c *compiler) scriptOf(bullet *element) *routine {
	acts := slices.ContainsFunc(bullet.children, func(e *element) bool { return strings.HasPrefix(e.name, "action") })
	if acts && c.scripts[bullet] == nil {
		c.scripts[bullet] = &routine{}
		c.bullets = append(c.bullets, bullet)
	}
	return c.scripts[bullet]
}

// reference compiles a call. BulletML has no conditions and a loop runs at least once,
// so a routine that leads back to itself never returns. Its call keeps no frame, and
// the stack has a size that is known ahead. Under libbulletml a top action ends the
// script that refers to it, so that is a jump too.
func (c *compiler) reference(d *draft, e *element) {
	name := strings.TrimSuffix(e.name, "Ref")
	target := c.labelled[[2]string{name, e.label}]
	if target == nil {
		c.fail(e, "no <%s> has the label %.40q", name, e.label)
		return
	}
	o := op{verb: opJump, routine: c.routine(target)}
	for _, param := range e.children {
		o.args = append(o.args, param.number)
	}
	if !o.routine.open && !target.top() {
		o.verb = opCall
		o.slot = d.slot
		d.stack = max(d.stack, d.slot+o.routine.stack)
	}
	d.add(o, e)
}
