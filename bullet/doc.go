// Package bullet gives a game bullets that are real box2d bodies, built once and
// reused, so that firing and reclaiming them makes no garbage. It needs only package physics.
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
// A frame may take any number of steps, or none, before its Update and Reclaim.
//
// To make bullets stick, give their [Flight] a Stick and a body the material
// [physics.Wood]. [Manager.Recall] brings them back to their shooter. Off
// [physics.Metal] every bullet rebounds.
//
// To let one side shoot down the other's bullets, make that flight Fragile, and put its
// layer in the Cuts of a [Shot]. [Manager.Slash] cuts them with something that is no bullet.
//
// To turn those bullets on their owner, give the flight that cuts them a Gather. They then
// circle its shooter, until [Manager.Recall] lets them fly.
//
// To let a weapon ask for any number of bullets, fill its pool with the rule [Thin].
//
// To graze or cancel bullets, find them with [Manager.AppendNear] or [Manager.AppendAlong],
// and call [Bullet.Stop] or [Handle.Detonate].
//
// To play a BulletML file on these bullets, see package bullet/pattern.
//
// To roll back, save and restore the physics world. Its snapshots hold the pools and every live bullet.
//
// To draw, range over [Manager.All]. At more than 60 frames a second, draw each bullet on
// the way from its [Bullet.PreviousPosition].
//
// To add a kind of bullet, write a Manufacturer of your own. Its [Flight] covers
// gravity, curves, waves, orbits, beams, piercing, rebounds, homing, fuses, blasts, chains and pulls,
// and its Steer function anything else.
package bullet
