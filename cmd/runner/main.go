// Runner plays Knife Runner, with a window or without, and measures and checks
// what it is made of. Run "runner help", or see docs/command-line.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/run"
	"kniferunner/internal/suggest"
)

// The exit statuses besides 0.
const (
	exitFailed = 1 // a bad file or a failed check
	exitUsage  = 2 // a bad flag or flag value
)

// A command is a job that the first argument names.
type command struct {
	name, arguments, job string
	run                  func(args []string) error
}

func commands() []command {
	return []command{
		{"play", "[flags]", "Play; the word play may be left out", play},
		{"open", "[flags] LINK", "Play what a link holds, such as a friend's run; the word open may be left out", openLink},
		{"sim", "[flags]", "Run the same game with no window, as fast as it goes, and print a summary", sim},
		{"solve", "[flags]", "Search for a way to win a level, or for a shorter one", solveLevel},
		{"levels", "[DIR|ZIP]", "List the campaign in order, or the one that the maps in a folder or a zip make", levels},
		{"weapons", "[flags]", "Measure the weapons on a range and print a table", weapons},
		{"cards", "[flags]", "List the cards that -card can put on a weapon", cards},
		{"pattern", "[flags] FILE", "Measure, draw or watch a BulletML pattern in an open field", playPattern},
		{"check", "FILE...", "Validate levels, weapon files, patterns, replays and scripts", check},
		{"share", "[flags] LEVEL", "Print a link that holds a level with its weapons and actors, or write a zip of it", share},
		{"template", "DIR", "Write out a level to start from, with its art and a Tiled project", template},
		{"physics", "[flags] [NAME...]", "Run the physics tests, and print each against its formula or watch it", testPhysics},
		{"bench", "[flags]", "Time the bullet engines in a storm of bullets", bench},
		{"version", "", "Print the version", printVersion},
		{"help", "[COMMAND]", "Show a command's flags, with units, ranges and examples", help},
	}
}

func main() {
	err := dispatch(os.Args[1:])
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, err)
	os.Exit(exitStatus(err))
}

func dispatch(args []string) error {
	switch {
	case len(args) > 0 && (args[0] == "-version" || args[0] == "--version"):
		return printVersion(args[1:])
	case opensALink(args):
		return openLink(args)
	case len(args) == 0 || strings.HasPrefix(args[0], "-"):
		return play(args)
	}
	c, err := findCommand(args[0])
	if err != nil {
		return err
	}
	return c.run(args[1:])
}

func findCommand(name string) (command, error) {
	var names []string
	for _, c := range commands() {
		if c.name == name {
			return c, nil
		}
		names = append(names, c.name)
	}
	if strings.ContainsAny(name, `./\`) {
		return command{}, usagef("there is no command %s; to play a file, put -level or -replay before it", suggest.Quote(name))
	}
	return command{}, usagef("there is no command %s; %s", suggest.Quote(name), suggest.Fix(name, names))
}

// usagef returns an error that exits with [exitUsage].
func usagef(format string, args ...any) error {
	return &run.UsageError{Message: fmt.Sprintf(format, args...)}
}

func exitStatus(err error) int {
	if errors.As(err, new(*run.UsageError)) || errors.As(err, new(*tuning.FlagError)) ||
		errors.As(err, new(*level.UnknownError)) || errors.As(err, new(*tuning.UnknownPatternError)) || errors.Is(err, level.ErrOption) {
		return exitUsage
	}
	return exitFailed
}

// untilInterrupted returns a context that ends at Ctrl-C or SIGTERM, so that
// files can be finished. A second signal ends the process.
func untilInterrupted() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
