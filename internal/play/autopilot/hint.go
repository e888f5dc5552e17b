package autopilot

import (
	"cmp"
	"math"
	"slices"

	"kniferunner/bullet"
	"kniferunner/internal/core/walk"
	"kniferunner/physics"
	"kniferunner/world"
)

const (
	// hintPatience is how many ticks the pilot gives a hint that is in sight. Then it goes
	// back to the checkpoint, which resets the puzzle, and at the last of hintTries it gives up.
	hintPatience = 30 * physics.TicksPerSecond
	hintTries    = 3
	brawlTries   = 10 // A crowd spoils more of them.
	none         = -1
)

// A trail is how far the pilot has come through a level's hints. It outlasts a retry.
type trail struct {
	guided bool    // the level has any
	atFlag int     // the hint that was next when the last flag was reached
	tries  int     // that have run out of patience since then
	top    float64 // The last hint that was done is at this height.
	falls  int     // from a climb, and missed throws, since then
}

// A lesson is the hint that the pilot is following.
type lesson struct {
	hint   int // its index in the level's Things, or none
	anchor int // the thing that it lies on and moves with, or none
	round  int // the repeat that ends its round, or none
	before int // the hint before it, or none
	*world.Thing
	stretch world.Stretch // that it lies in, in an endless level

	open            bool // it is near enough to act on
	point, velocity physics.Vec
	target          world.Actor    // the anchor's; of no class if that is gone
	ticks           int            // for which it has been open
	flight          int            // ticks until a throw has arrived, or 0
	lodged          bool           // its foothold is there
	thrown          bool           // at least once
	acted           bool           // what it says has been done, though its signals may not hold yet
	knives          [3]physics.Vec // where some are stuck, if it is to recall through an enemy
	stuck           int            // how many of those
	laps            int            // of its round, so far
	rested          int            // ticks since they did
	retraced        bool           // the pilot has come back to it after a fall
	leap            leap           // how far a dash has got
}

// compareHints orders hints by their step, and then as the level does.
func compareHints(things []world.Thing, a, b int) int {
	return cmp.Or(cmp.Compare(things[a].Step, things[b].Step), cmp.Compare(a, b))
}

// hintAfter returns the hint that follows one, or the first after none.
func hintAfter(w *world.World, hint int, in world.Stretch) int {
	things, next := w.Level().Things, none
	for i := range things {
		if things[i].Class.Traits().Advises && belongs(w, &things[i], in) &&
			(hint == none || compareHints(things, i, hint) > 0) && (next == none || compareHints(things, i, next) < 0) {
			next = i
		}
	}
	return next
}

// hintBefore returns the hint that one follows, or none.
func hintBefore(w *world.World, hint int, in world.Stretch) int {
	things, last := w.Level().Things, none
	for i := range things {
		if things[i].Class.Traits().Advises && belongs(w, &things[i], in) &&
			compareHints(things, i, hint) < 0 && (last == none || compareHints(things, i, last) > 0) {
			last = i
		}
	}
	return last
}

func newLesson(w *world.World, hint int, in world.Stretch) lesson {
	l, things := lesson{hint: hint, anchor: none, round: none, before: none, stretch: in}, w.Level().Things
	if hint == none {
		return l
	}
	l.Thing = &things[hint]
	l.round = roundOf(w, hint)
	l.before = hintBefore(w, hint, in)
	least := math.Inf(1)
	for i := range things {
		t := &things[i]
		if off := l.distanceTo(w, t); off < least {
			l.anchor = i
			least = off
		}
	}
	l.leap.anySail = l.Do == world.DashTo && l.anchor != none && isWindmill(things, &things[l.anchor])
	return l
}

// throws reports whether the hint calls for a throw, and not yet for standing on it.
func (l *lesson) throws() bool { return l.hits() || l.Do == world.Foothold && !l.lodged }

// hits reports whether the hint is to hit something, straight or by a rebound.
func (l *lesson) hits() bool { return l.Do == world.ThrowAt || l.Do == world.Bank }

// distanceTo returns how far the hint is from the middle of a thing that it is about,
// and infinity for any other. A place to push to is not about what lies there now.
func (l *lesson) distanceTo(w *world.World, t *world.Thing) float64 {
	const slack = 0.3 // m
	at, area, is := l.Area.Centre(), t.Area, t.Class.Traits()
	if area.Size() == (physics.Vec{}) { // a point at its feet
		area = standing(w, t)
	}
	about := is.Solid && !is.Jointed && !is.Door || is.Enemy && l.Do == world.CallBack
	if l.Do == world.DashTo {
		about = about || is.Enemy
	}
	if l.hits() {
		about = about || is.Strung || is.Enemy || is.Travels || is.Signals && !is.Hidden
	}
	if !about || l.Do == world.Push || !area.Grow(slack).Contains(at) {
		return math.Inf(1)
	}
	return area.Centre().Sub(at).Len()
}

// standing returns the space that a thing takes which is placed by its feet.
func standing(w *world.World, t *world.Thing) physics.Rect {
	size := physics.Vec{X: 1, Y: 1}
	if k, _ := w.Catalogue().KindOf(t); k.Traits.Enemy { // A world's things have been checked.
		size = k.Size
	}
	return physics.RectAt(physics.Vec{X: t.Area.Centre().X, Y: t.Area.Min.Y + size.Y/2}, size)
}

// locate finds where the hint's point has got to.
func (l *lesson) locate(w *world.World, e *eyes) {
	l.point = l.drawn()
	l.velocity = (physics.Vec{})
	l.target = (world.Actor{})
	if l.anchor == none {
		return
	}
	for a := range e.actors {
		if a.Thing == l.anchor && l.covers(a.Position) {
			l.target = a
		}
	}
	switch a, t := &l.target, &w.Level().Things[l.anchor]; {
	case a.Class == "", l.leap.anySail:
	case a.Traits.Strung:
		l.locateOnRope(w, t.Path)
	case a.Traits.Staged:
		l.point = a.Position.Add(l.point.Sub(standing(w, t).Centre()).Rotate(a.Angle))
		l.velocity = a.Velocity
	case !a.Traits.Solid || t.Area.Size() == physics.Vec{}:
		l.point = a.Position
		l.velocity = a.Velocity
	default:
		off := l.Area.Centre().Sub(t.Area.Centre())
		if t.Form != nil {
			off = off.Rotate(-t.Form.Angle)
		}
		l.point = a.Position.Add(off.Rotate(a.Angle))
		l.velocity = l.point.Sub(a.Before.Position.Add(off.Rotate(a.Before.Angle))).Scale(physics.TicksPerSecond)
	}
}

// locateOnRope takes the point as far along the rope as the hint was drawn. A rope
// that is cut counts as gone.
func (l *lesson) locateOnRope(w *world.World, line *world.Line) {
	at := l.Area.Centre()
	fromStart, toEnd := at.Sub(line.Points[0]).Len(), at.Sub(line.Points[len(line.Points)-1]).Len()
	pieces := 0
	for s := range w.Strands {
		if s.Thing == l.anchor && l.covers(s.Points[0]) {
			i := int(fromStart / (fromStart + toEnd + clearance) * float64(len(s.Points)))
			l.point = s.Points[i]
			l.velocity = s.Points[i].Sub(s.Before[i]).Scale(physics.TicksPerSecond)
			pieces++
		}
	}
	if pieces != 1 {
		l.target = world.Actor{}
	}
}

// resumeTrail takes up the hints again after a start or a retry.
func (p *Pilot) resumeTrail(w *world.World, afresh bool) {
	if afresh {
		p.trail = (trail{atFlag: none})
		if !p.handicap.NoHints {
			p.trail.atFlag = hintAfter(w, none, world.Stretch{})
		}
		p.trail.guided = p.trail.atFlag != none
	}
	p.lesson = newLesson(w, p.trail.atFlag, world.Stretch{})
}

// passDoneHints goes on to the first hint that is not done, and notes those that needed nothing.
func (p *Pilot) passDoneHints(w *world.World) {
	justTaken := p.clock == 0
	for {
		hint := p.lesson.Thing
		unthrown := hint != nil && p.lesson.hits() && !p.lesson.thrown
		if !p.followTrail(w) {
			return
		}
		if hint != nil && (justTaken || unthrown) {
			p.skipped = append(p.skipped, hint)
		}
		justTaken = true
		p.errand = errand{}
		p.advanced = p.clock
	}
}

// followTrail goes on to the next hint when this one is done, and reports whether it did.
func (p *Pilot) followTrail(w *world.World) bool {
	const margin = 2 // m inside the view's right edge at which a hint is taken up
	l, s := &p.lesson, &p.scene
	if w.Endless() {
		p.followRoad(w)
	} else if slices.ContainsFunc(w.Events(), isFlag) {
		p.trail.atFlag = l.hint
		p.trail.tries = 0
		p.trail.falls = 0
	}
	if l.hint == none {
		return false
	}
	l.locate(w, &p.eyes)
	if l.round != none {
		return p.followRound(w)
	}
	l.open = (l.open || l.point.X < s.view.Max.X-margin) && (!s.locked || l.point.X >= s.room.Min.X && l.point.X <= s.room.Max.X)
	if !l.open {
		return false
	}
	if p.hasFallen(w) || p.hasMissed(w) {
		p.trail.falls++
		p.lesson = newLesson(w, l.before, l.stretch)
		p.lesson.retraced = true
		p.errand = errand{}
		return p.followTrail(w)
	}
	l.ticks++
	l.findFoothold(w)
	l.findKnives(w)
	l.acted = l.acted || p.hasActed(w)
	l.flight = max(l.flight-1, 0)
	if !l.acted || !w.Holds(l.Thing) {
		return false
	}
	l.rested++
	if l.rested <= l.holdTicks() {
		return false
	}
	p.trail.top = l.point.Y
	p.lesson = newLesson(w, hintAfter(w, l.hint, l.stretch), l.stretch)
	return true
}

func isFlag(e world.Event) bool { return e.Kind == world.Collected && e.Class.Traits().Respawn }

func (l *lesson) holdTicks() int { return int(l.Hold.Seconds() * physics.TicksPerSecond) }

// hasActed reports whether the player has just done what the hint says. With signals to
// wait for, a push or a throw goes on until they hold.
func (p *Pilot) hasActed(w *world.World) bool {
	const across, upOrDown = 0.45, 0.7 // m from a point at which the feet are there
	l, player := &p.lesson, &p.scene.player
	off := l.point.Sub(player.Feet())
	switch {
	case l.Do == world.Wait:
		return true
	case l.Do == world.DashTo:
		return p.hasDashed(w)
	case l.Do == world.CallBack:
		return l.ticks > 1 && (l.flight == 0 || !l.recallsThrough()) && !anyBullet(w, isOut)
	case l.When != "" && (l.hits() || l.Do == world.Push):
		return w.Holds(l.Thing)
	case l.throws():
		return l.hits() && l.hasHit()
	case l.Do == world.Push:
		return math.Abs(off.X) < across
	case l.Do == world.Foothold: // on it, or on something better
		return player.Grounded && math.Abs(off.X) < walk.RunnerHeight && off.Y < clearance*2
	}
	flung := player.Velocity.Y > p.self.gait.JumpSpeed() && off.Len() < walk.RunnerHeight // by a spring that is there
	return flung || player.Grounded && math.Abs(off.X) < across && math.Abs(off.Y) < upOrDown
}

// outOfPatience reports whether the hint has had its time.
func (l *lesson) outOfPatience() bool {
	return l.open && l.ticks > hintPatience+l.holdTicks() || l.laps > mostLaps
}

// costOfLearning is [Pilot.costOfEnding] while a hint is open.
func (p *Pilot) costOfLearning(st *stand) float64 {
	switch l := &p.lesson; {
	case l.target.Traits.Charges && l.target.Defended():
		return p.costOfLuring(st)
	case l.throws() && !l.acted && l.flight == 0:
		return p.costOfThrowing(st) + p.costOfSinking(st)
	case l.Do == world.DashTo && !l.acted:
		return p.costOfThrowing(st)
	case l.stuck > 0:
		return p.costOfRecalling(st)
	case l.throws() && l.flight > 0 && !p.scene.locked: // The view follows the player, and a throw ends at its edge.
		return p.costOfSinking(st) + detourCost*max(0, math.Abs(l.point.X-st.at.X)-world.ViewWidth/2)
	case l.throws() || l.Do == world.CallBack:
		return p.costOfSinking(st)
	default:
		return detourCost * st.at.Sub(l.point).Len()
	}
}

// rides reports whether the player waits on a knife in the moving thing that the hint
// lies on. The chart takes knives to stand still, so a move from there would miss, and
// a throw might take the place of that knife.
func (p *Pilot) rides() bool {
	const near = 1 // m
	l, feet := &p.lesson, p.self.feet
	return l.Do == world.Wait && l.velocity != physics.Vec{} && p.self.grounded && l.point.Sub(feet).Len() < near &&
		anyBullet(p.world, func(b *bullet.Bullet) bool { return isLedge(b) && b.Position().Sub(feet).Len() < near })
}

// heed returns the command of a tick in which a hint is open.
func (p *Pilot) heed(legs world.Input) world.Command {
	switch l := &p.lesson; {
	case p.rides():
		p.move = standStill()
		return world.Command{}
	case l.acted:
	case l.Do == world.Push && l.point.X < p.self.feet.X:
		return world.Command{Buttons: world.Left}
	case l.Do == world.Push:
		return world.Command{Buttons: world.Right}
	case l.Do == world.DashTo:
		return p.dash(legs)
	case l.recallsThrough():
		return p.recallThrough(legs)
	case l.Do == world.CallBack:
		return world.Command{Buttons: legs | world.Recall}
	case l.throws():
		return p.throw(legs)
	}
	if p.lesson.round != none { // a stray knife could recycle one that is needed
		return world.Command{Buttons: legs}
	}
	return world.Command{Buttons: legs | p.hands()}
}
