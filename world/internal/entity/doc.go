// Package entity has a level's things in play. It uses three nouns, besides the view def.Actor.
//
// A [Definition] is a thing's figures, worked out once at load. An [Entity] is its place in the
// world, and owns its [State]. While it is near the view it borrows a [Rig] of bodies from a pool.
// Far away it is only that state, so a level can have a hundred thousand.
//
// A kind's [Behaviour] is a few hooks. Each is given a [Context], which is all that it can see of
// the world. The systems go through the [Set].
package entity
