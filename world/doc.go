// Package world is the whole game with no screen. The same level, settings and
// inputs always give the same state.
//
// To play, make a [World] from a [Level] with [New], and call [World.Step] sixty
// times a second with the buttons held, or [World.Do] to aim as well.
//
// To show it, read [World.View], [World.Actors] and [World.Bullets]. For sound,
// effects and logs, read [World.Events] after each step.
//
// To judge a run, read [World.Outcome], [World.Score] and [World.Hash].
//
// To read levels and weapons from files, see package assets/load. To fire weapons in a
// game of your own, see package world/arsenal.
//
// To rewind, roll back or search, call [World.Save] and [World.Restore].
//
// To tune weapons in play, call [World.Retune], and ask a [Forecaster] where the
// next shot would go.
package world
