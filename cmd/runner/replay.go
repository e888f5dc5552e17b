package main

import (
	"context"
	"errors"
	"fmt"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
	"kniferunner/internal/play/run"
	"kniferunner/world"
)

// simReplay checks a replay by playing its inputs, or asks "what if" of it. If this build would
// not give the same run, it prints the summary that the file holds.
func simReplay(ctx context.Context, flags *run.Flags, asJSON bool) error {
	recording, err := flags.OpenReplay()
	if err != nil {
		return err
	}
	ticks := recording.Ticks()
	if flags.Given("ticks") {
		ticks = flags.Ticks
	}
	if !recording.Verifiable() && !recording.NeedsPlaying() {
		warn(recording.Warnings()...)
		summary, err := recording.Summary(ticks)
		if err != nil {
			return err
		}
		return simResult{Summary: summary, Verified: new(false)}.print(asJSON)
	}

	r, err := recording.Play()
	if err != nil {
		return err
	}
	warn(recording.Warnings()...)
	playOut(ctx, r, true, false)
	result, closeErr := simResultOf(ctx, r), r.Close()
	verified, verifyErr := r.Verify()
	result.Verified = &verified
	if recording.WhatIf() {
		recorded, err := recording.Summary(ticks)
		if err != nil {
			return err
		}
		result.Recorded = &recorded
	}
	return errors.Join(result.print(asJSON), closeErr, verifyErr)
}

// checkReplay reads all of a replay's track. If this build can verify it, or if it has only
// inputs, it also plays those to the end or until they diverge.
func checkReplay(v *verdict) error {
	file, err := replay.Load(fileio.Disk, v.File)
	if err != nil {
		return err
	}
	recording, chapters := run.NewRecording(v.File, file), file.Chapters()
	v.Warnings = append(v.Warnings, recording.Warnings()...)
	v.Found = append(v.Found, fmt.Sprintf("%s from the level %q, with %d checkpoints", length(file.Ticks), chapters[0].Name, file.Checkpoints()))
	if file.HasTrack() {
		if err := file.CheckTrack(); err != nil {
			return fmt.Errorf("%s: %w", v.File, err)
		}
	}
	if !recording.Verifiable() && !recording.NeedsPlaying() {
		return nil
	}
	r, err := recording.Play()
	if err != nil {
		return err
	}
	for !r.Ended() && r.Err() == nil {
		r.Do(world.Command{})
	}
	_, err = r.Verify()
	return err
}
