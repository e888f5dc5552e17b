// Package physics is a box2d world in which thousands of bullets fly without
// making garbage. Most programs use it through package bullet.
//
// To build a scene, call [NewWorld], then [World.NewGround] for the terrain,
// [World.NewBody] for everything else, and [World.NewPin] to join bodies.
//
// To pass time, call [World.Step] once a tick, then read [World.Hits] and
// [World.Contacts]. Nothing is called in mid-step, so any body may be changed while
// the events are being read.
//
// To look around, use [World.RayCast], [World.Near] and [World.AppendProjectiles].
//
// To shoot without package bullet, build a [Projectile] once, and launch and
// park it as often as you like. [Projectile.Steer] bends its path.
//
// To rewind or roll back, call [World.Save] and [World.Restore]. [World.OnSave] adds state of your own.
//
// To use the rest of box2d, take [World.Box2D] and create bodies and joints in it.
// A game that has a box2d world already calls [Adopt] in place of NewWorld.
//
// Units are metres, kilograms, seconds and radians, with y up. A value that
// would make box2d panic or turn NaN is refused with an error. A World is for
// one goroutine at a time; separate worlds may be used in parallel.
package physics
