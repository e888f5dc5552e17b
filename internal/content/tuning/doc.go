// Package tuning lets a designer change weapons and actors without writing Go.
//
// To play with the weapons that a command line asks for, call [NewFlags] and,
// after parsing, [Flags.Resolve]. The built-in weapons ([Builtin]) come first,
// then the -config files, then the flags. A [*FlagError] is a mistake in a flag;
// any other error is one in a file. A level's own files are read by [ReadConfig], and
// [Flags.Over] lays the command line's on top of those.
//
// A [Card] is a named change to a weapon. [Loadout.WithCards] puts cards on, reorders or removes them.
//
// To list the mistakes in a file, call [Check]. To write settings out, call
// [TOML] for a whole file, [Save] to merge one weapon into a file, or
// [Flags.CommandLine]. To change a weapon in play, use [Sliders]; to try rows
// of values, [ParseGrid].
//
// The parameters are the rows of [kniferunner/internal/core/param.Table].
package tuning
