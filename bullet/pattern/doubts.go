package pattern

import "strings"

// A usage is what an element and all within it make of its parameters.
type usage struct {
	params int        // is the highest $n.
	times  []*element // are the first few <times> that depend on a parameter.
}

// mostTimes bounds the work that each reference costs.
const mostTimes = 8

// doubt warns of what plays as it does under libbulletml, but not as it reads.
func (c *compiler) doubt(e *element) {
	switch {
	case e.name == "times":
		if n, known := e.number.foresee(nil); known && n < 1 {
			c.warnf(e.line, "<times> is %.4g%s, but a <repeat> runs once all the same; remove it to run nothing", n, atRank(e.number))
		}
	case e.top():
		if n := c.usageOf(e).params; n > 0 {
			c.warnf(firstUse(e), "a top action is started with no $%d, which is taken as 1", n)
		}
	case strings.HasSuffix(e.name, "Ref"):
		c.doubtReference(e)
	}
	for _, child := range e.children {
		c.doubt(child)
	}
}

func (c *compiler) doubtReference(ref *element) {
	target := c.labelled[[2]string{strings.TrimSuffix(ref.name, "Ref"), ref.label}]
	if target == nil {
		return // That is an error.
	}
	use := c.usageOf(target)
	if use.params > len(ref.children) {
		c.warnf(ref.line, "this <%s> gives %.40q no $%d, which is taken as 1", ref.name, ref.label, use.params)
	}
	for _, times := range use.times {
		if n, known := times.number.foresee(ref.children); known && n < 1 {
			c.warnf(ref.line, "this <%s> makes the <times> of line %d come to %.4g, but a <repeat> runs once all the same", ref.name, times.line, n)
		}
	}
}

func (c *compiler) usageOf(e *element) usage {
	if use, known := c.usages[e]; known {
		return use
	}
	use := usage{params: e.number.highestParam()}
	if e.name == "times" && use.params > 0 {
		use.times = []*element{e}
	}
	for _, child := range e.children {
		inner := c.usageOf(child)
		use.params = max(use.params, inner.params)
		use.times = append(use.times, inner.times[:min(len(inner.times), mostTimes-len(use.times))]...)
	}
	c.usages[e] = use
	return use
}

// firstUse returns the line of the first parameter within an element, or 0.
func firstUse(e *element) int {
	if e.number.highestParam() > 0 {
		return e.line
	}
	for _, child := range e.children {
		if line := firstUse(child); line > 0 {
			return line
		}
	}
	return 0
}

func atRank(e *expression) string {
	if e.symbol == constant {
		return ""
	}
	return " at the game's $rank"
}

// highestParam returns the greatest n of any $n in an expression, which may be nil.
func (e *expression) highestParam() int {
	switch {
	case e == nil:
		return 0
	case e.symbol == parameter:
		return e.param + 1
	}
	return max(e.left.highestParam(), e.right.highestParam())
}

// foresee returns an expression's value at the game's rank, if that does not depend on
// chance or on an unknown parameter. It reads a parameter from a <param> that is a constant.
func (e *expression) foresee(params []*element) (value float64, known bool) {
	switch e.symbol {
	case constant:
		return e.value, true
	case rank:
		return MiddleRank, true
	case random:
		return 0, false
	case parameter:
		if e.param >= len(params) {
			return 0, false
		}
		given := params[e.param].number
		return given.value, given.symbol == constant
	}
	left, knowsLeft := e.left.foresee(params)
	right, knowsRight := e.right.foresee(params)
	value, fault := apply(e.symbol, left, right)
	return value, knowsLeft && knowsRight && fault == ""
}
