// Package weapon decides when a weapon fires and where its bullets start. It
// knows no kind of bullet: it hands each [Shot] to a [Launcher] of yours.
//
// To describe a weapon, fill in a [Weapon]. To hold one, keep a [Gun]: call
// [Gun.Request] while the trigger is down, and [Gun.Update] once in every tick.
// To fire once with no delay, as a bursting shell does, call [Weapon.Fire].
// To find all that one weapon's bullets go on to fire, call [Chain].
package weapon
