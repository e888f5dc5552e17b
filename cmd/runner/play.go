package main

import (
	"bytes"
	"context"
	"errors"
	"image/png"
	"os"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/screens"
	"kniferunner/internal/ui/sound"
)

func play(args []string) error {
	set := newFlagSet("play")
	flags := run.NewFlags(set)
	mute := set.Bool("mute", false, "make no sound, and leave the sound device alone")
	overlay := set.Bool("overlay", false, "start with the F1 overlay open: physics shapes, pools and graphs")
	screenshot := set.String("screenshot", "", "play -ticks N, or all of a script or replay, at once; save a PNG `FILE` and exit")
	if err := parse(set, args); err != nil {
		return err
	}
	if err := flags.Validate(); err != nil {
		return err
	}
	if *screenshot != "" && !flags.Given("ticks") && flags.Script == "" && flags.Replay == "" {
		return usagef("-screenshot needs to know when: add -ticks N, such as -ticks 120 for two seconds in")
	}
	if err := run.CheckOutput("-screenshot", *screenshot, append(flags.Inputs(), flags.Record, flags.Trace)); err != nil {
		return err
	}

	if !draw.HasDisplay() { // a bad level is still told of first, but no file is replaced
		flags.Record = ""
		flags.Trace = ""
		*mute = true
	}

	ctx, stop := untilInterrupted()
	defer stop()
	var inbox notice.Inbox
	warnOf := func(err error) {
		warn(err.Error())
		inbox.Add(err.Error())
	}
	game, err := screens.New(screens.Config{
		Flags: flags, Store: save.Open(warnOf), Warn: warn, Inbox: &inbox, Output: os.Stdout, Watched: compare, Overlay: *overlay,
		Unwatched: *screenshot != "",
		Speaker:   sound.Open(*mute || *screenshot != "", warnOf),
	})
	if err != nil {
		return err
	}
	if *screenshot != "" {
		err = saveScreenshot(ctx, game, *screenshot)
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
