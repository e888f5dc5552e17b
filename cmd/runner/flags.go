package main

import (
	"cmp"
	"errors"
	"flag"
	"io"
	"os"
	"slices"
	"strings"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/run"
	"kniferunner/internal/suggest"
)

// newFlagSet returns the set for a command's flags, to be read by [parse].
func newFlagSet(command string) *flag.FlagSet {
	set := flag.NewFlagSet(command, flag.ContinueOnError)
	set.SetOutput(io.Discard)
	set.Usage = func() {}
	return set
}

// parse reads the arguments of a command that takes only flags. For -h it prints
// the help and returns [flag.ErrHelp], which exits with 0.
func parse(set *flag.FlagSet, args []string) error {
	words, err := parseWithWords(set, args)
	if err != nil || len(words) == 0 {
		return err
	}
	if _, err := findCommand(words[0]); err == nil && set.Name() == "play" {
		return usagef("the command comes before its flags: runner %s [flags]", words[0])
	}
	return usagef("unexpected argument %s: runner %s takes only flags; see runner help %[2]s", suggest.Quote(words[0]), set.Name())
}

// parseWithWords is [parse] for a command that takes names too, before, among or
// after its flags. All that follows "--" is names.
func parseWithWords(set *flag.FlagSet, args []string) ([]string, error) {
	stop := run.WatchRepeats(set, func(warning string) { warn("-" + warning) })
	words, err := takeFlags(set, args)
	stop()
	switch {
	case errors.Is(err, flag.ErrHelp):
		_, writeErr := os.Stdout.WriteString(helpText(set))
		return nil, cmp.Or(writeErr, err)
	case err != nil:
		return nil, explainFlagError(set, err)
	}
	return words, refuseEmpty(set)
}

// takeFlags sets the flags among args, and returns the other words.
func takeFlags(set *flag.FlagSet, args []string) (words []string, err error) {
	for {
		if err := set.Parse(args); err != nil {
			return nil, err
		}
		rest := set.Args()
		if taken := len(args) - len(rest); len(rest) == 0 || taken > 0 && args[taken-1] == "--" {
			return append(words, rest...), nil
		}
		words = append(words, rest[0])
		args = rest[1:]
	}
}

// refuseEmpty catches a shell variable that was never set, which would otherwise
// turn its flag off in silence.
func refuseEmpty(set *flag.FlagSet) (err error) {
	set.Visit(func(f *flag.Flag) {
		value, isOne := f.Value.(flag.Getter)
		paths, isMany := f.Value.(*tuning.Paths)
		if isOne && value.Get() == "" || isMany && slices.Contains(*paths, "") {
			err = usagef("-%s is empty; give it a value, or leave it out", f.Name)
		}
	})
	return err
}

// explainFlagError adds the fix to an error of package flag, which gives only text.
func explainFlagError(set *flag.FlagSet, err error) error {
	unknown, ok := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !ok {
		return usagef("%v", err)
	}
	var names []string
	set.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	if nearest, ok := suggest.Nearest(unknown, names); ok {
		return usagef("there is no flag %s; did you mean -%s?", suggest.Quote("-"+unknown), nearest)
	}
	return usagef("there is no flag %s; see runner help %s", suggest.Quote("-"+unknown), set.Name())
}
