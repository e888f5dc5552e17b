// Package pattern plays BulletML 0.21, the shooters' common language for bullet
// patterns, on the real bodies of package bullet. A running pattern makes no garbage.
//
// To set up, [Parse] a file, make a [Runner] for it, and [Runner.Reserve] its memory.
// [Pattern.Count] tells how many bullets to build, and [Pattern.Ends] whether it ever stops.
//
// In each tick, in this order:
//
//	runner.Start(shot, ticks) // as many as are fired
//	err := runner.Step()
//	space.Step()
//	bullets.Update()
//	bullets.Reclaim(view)
//
// Where the specification is vague, a pattern does what it does under libbulletml.
package pattern
