// Release builds the game for the web and for download. See docs/releasing.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"kniferunner/cmd/release/internal/release"
)

const usage = `Usage: go run ./cmd/release COMMAND [flags]

  web       Build a folder that any web host can serve
  serve     Build that folder, and serve it to this computer alone
  archives  Build an archive for each system, and SHA256SUMS

A command's -h lists its flags.
`

const (
	exitFailed = 1
	exitUsage  = 2

	webFolder   = "dist/web"
	defaultPort = 8080
	megabyte    = 1e6
)

// A job is a command whose flags have been read.
type job func(context.Context, *release.Source) error

func main() {
	commands := map[string]func(*flag.FlagSet) job{"web": web, "serve": serve, "archives": archives}
	if len(os.Args) < 2 || commands[os.Args[1]] == nil {
		fmt.Fprint(os.Stderr, usage)
		os.Exit(exitUsage)
	}
	set := flag.NewFlagSet(os.Args[1], flag.ExitOnError)
	version := set.String("version", "", "the release's `name`, such as v1.2.0 (default: from git describe)")
	work := commands[set.Name()](set)
	if err := set.Parse(os.Args[2:]); err != nil || set.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "unexpected argument %q: %s takes only flags\n", set.Arg(0), set.Name())
		os.Exit(exitUsage)
	}
	if err := run(work, *version); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitFailed)
	}
}

func run(work job, version string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	source, err := release.Open(ctx, version)
	if err != nil {
		return err
	}
	return work(ctx, source)
}

func web(set *flag.FlagSet) job {
	dir := set.String("o", webFolder, "the `folder` to build in")
	return func(ctx context.Context, source *release.Source) error { return buildWeb(ctx, source, *dir) }
}

func buildWeb(ctx context.Context, source *release.Source, dir string) error {
	size, err := source.WriteWeb(ctx, dir)
	if err == nil {
		fmt.Printf("%s: %.2f MB\n", dir, float64(size)/megabyte)
	}
	return err
}

func serve(set *flag.FlagSet) job {
	dir := set.String("o", webFolder, "the `folder` to build in")
	port := set.Int("port", defaultPort, "the port's `number`, or 0 for any that is free")
	return func(ctx context.Context, source *release.Source) error {
		listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(*port)))
		if err != nil {
			return fmt.Errorf("%w; choose another with -port", err)
		}
		defer listener.Close()
		if err := buildWeb(ctx, source, *dir); err != nil {
			return err
		}
		fmt.Printf("Play at http://%s/ (Ctrl-C stops)\n", listener.Addr())
		server := http.Server{Handler: http.FileServer(http.Dir(*dir))}
		context.AfterFunc(ctx, func() { _ = server.Close() })
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	}
}

func archives(set *flag.FlagSet) job {
	dir := set.String("o", "dist", "the `folder` to build in")
	targets := release.Targets()
	set.Func("only", "build only these `targets`, such as linux-amd64,macos-arm64,web", func(list string) (err error) {
		targets, err = release.TargetsNamed(list)
		return err
	})
	return func(ctx context.Context, source *release.Source) error {
		return source.WriteArchives(ctx, *dir, targets, os.Stdout)
	}
}
