package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"image/png"
	"os"
	"strings"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/exchange"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/screens"
	"kniferunner/internal/ui/sound"
)

// windowFlags are those that a window takes, whether it plays flags or a link.
type windowFlags struct {
	mute, overlay    bool
	screenshot, page string
}

func (w *windowFlags) addTo(set *flag.FlagSet) {
	set.BoolVar(&w.mute, "mute", false, "make no sound, and leave the sound device alone")
	set.BoolVar(&w.overlay, "overlay", false, "start with the F1 overlay open: physics shapes, pools and graphs")
	set.Func("page", "`address` of the web build that a link to your run opens (default: give only what follows it)", w.setPage)
}

func (w *windowFlags) setPage(address string) error {
	if strings.ContainsAny(address, "?#") {
		return errors.New("give the address without a ? or a #, and what follows that")
	}
	w.page = address
	return nil
}

func play(args []string) error {
	set := newFlagSet("play")
	flags := run.NewFlags(set)
	var window windowFlags
	window.addTo(set)
	set.StringVar(&window.screenshot, "screenshot", "", "play -ticks N, or all of a script or replay, at once; save a PNG `FILE` and exit")
	if err := parse(set, args); err != nil {
		return err
	}
	if err := flags.Validate(); err != nil {
		return err
	}
	if window.screenshot != "" && !flags.Given("ticks") && flags.Script == "" && flags.Replay == "" {
		return usagef("-screenshot needs to know when: add -ticks N, such as -ticks 120 for two seconds in")
	}
	if err := run.CheckOutput("-screenshot", window.screenshot, append(flags.Inputs(), flags.Record, flags.Trace)); err != nil {
		return err
	}
	return window.show(screens.Config{Flags: flags}, nil)
}

// show plays a game, which begins with some warnings. It fills in the rest of the configuration.
func (w *windowFlags) show(config screens.Config, warnings []string) error {
	if !draw.HasDisplay() { // a bad level is still told of first, but no file is replaced
		config.Flags.Record = ""
		config.Flags.Trace = ""
		w.mute = true
	}

	ctx, stop := untilInterrupted()
	defer stop()
	var inbox notice.Inbox
	tell := func(warning string) {
		warn(warning)
		inbox.Add(warning)
	}
	for _, warning := range warnings {
		tell(warning)
	}
	warnOf := func(err error) { tell(err.Error()) }
	config.Store = save.Open(warnOf)
	config.Speaker = sound.Open(w.mute || w.screenshot != "", warnOf)
	config.Warn = warn
	config.Inbox = &inbox
	config.Output = os.Stdout
	config.Watched = compare
	config.Desktop = exchange.Desktop{Page: w.page, Copy: copyToClipboard}
	config.Overlay = config.Overlay || w.overlay
	config.Unwatched = w.screenshot != ""
	game, err := screens.New(config)
	if err != nil {
		return err
	}
	if w.screenshot != "" {
		err = saveScreenshot(ctx, game, w.screenshot)
	} else {
		err = screens.Show(ctx, game)
	}
	return errors.Join(err, game.Close())
}

// compare prints a "what if" beside its recording, as far as it was watched.
func compare(v *run.Viewer) error {
	if !v.Recording().WhatIf() {
		return nil
	}
	recorded, err := v.Recording().Summary(v.Tick())
	if err != nil {
		return err
	}
	return simResult{Summary: v.Summary(), Recorded: &recorded}.print(false)
}

func saveScreenshot(ctx context.Context, game *screens.Game, path string) error {
	photo, err := screens.Photograph(ctx, game)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := png.Encode(&file, photo); err != nil {
		return err
	}
	return fileio.Write(path, file.Bytes())
}
