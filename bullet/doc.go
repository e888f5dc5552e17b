// Package bullet gives a game bullets that are real box2d bodies, built once and
// reused, so that shooting makes no garbage. It needs only package physics.
//
// To set up, make a [Factory], [Factory.Register] a [Manufacturer] such as [Knife]
// or [Spear] under a name, and [Pool.Fill] the pool that comes back. Then make a
// [Manager].
//
// In each tick, in this order:
//
//	bullets.Launch("knife", shot) // as many as are fired
//	space.Step()
//	bullets.Update()      // returns the hits: deal their damage
//	bullets.Reclaim(view) // deactivates what hit, left the view or grew old
//
// To draw, range over [Manager.All].
//
// To add a kind of bullet, write a Manufacturer of your own. Its [Flight] covers
// gravity, piercing, rebounds, homing and blasts, and its Steer function
// anything else.
package bullet
