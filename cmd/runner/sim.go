package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"

	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/run"
	"kniferunner/physics"
	"kniferunner/world"
)

// defaultTicks bounds a world that nothing else does: ten minutes.
const defaultTicks = 10 * 60 * physics.TicksPerSecond

// A simResult is a summary with, for "what if", the recorded run's beside it.
type simResult struct {
	frame.Summary
	Interrupted bool           `json:"interrupted,omitempty"`
	Trouble     string         `json:"trouble,omitempty"`  // of the autopilot
	Verified    *bool          `json:"verified,omitempty"` // of a replay
	Recorded    *frame.Summary `json:"recorded,omitempty"`
}

func sim(args []string) error {
	set := newFlagSet("sim")
	flags := run.NewFlags(set)
	asJSON := set.Bool("json", false, "print the summary as JSON")
	steps := set.Bool("steps", false, "say on standard error when the autopilot takes up each hint")
	if err := parse(set, args); err != nil {
		return err
	}
	ctx, stop := untilInterrupted()
	defer stop()
	if flags.Replay != "" {
		return simReplay(ctx, flags, *asJSON)
	}
	r, err := flags.Start("")
	if err != nil {
		return err
	}
	warn(r.Warnings()...)

	_, bounded := r.Length()
	playOut(ctx, r, bounded || flags.Given("ticks"), *steps)
	result, closeErr := simResultOf(ctx, r), r.Close()
	if trouble := r.Trouble(); trouble != nil {
		result.Trouble = trouble.Error()
		warn(result.Trouble)
	}
	return errors.Join(result.print(*asJSON), closeErr, r.Err())
}

func simResultOf(ctx context.Context, r *run.Run) simResult {
	result := simResult{Summary: r.Summary(), Interrupted: ctx.Err() != nil}
	if result.Interrupted {
		warn(fmt.Sprintf("interrupted after %d ticks", result.Ticks))
	}
	return result
}

func playOut(ctx context.Context, r *run.Run, bounded, steps bool) {
	for !r.Ended() && !r.Decided() && !r.GaveUp() && (bounded || r.World().Tick() < defaultTicks) && ctx.Err() == nil {
		before := r.Hint()
		r.Do(world.Command{})
		if !steps {
			continue
		}
		for _, hint := range r.SkippedHints() {
			printStep(r, hint, ": skipped, as it is done already")
		}
		if hint := r.Hint(); hint != before && hint != nil {
			printStep(r, hint, "")
		}
	}
}

func printStep(r *run.Run, hint *world.Thing, remark string) {
	feet := r.World().Player().Feet()
	fmt.Fprintf(os.Stderr, "%6.1f s at (%.1f, %.1f): step %g, %s at (%g, %g)%s\n",
		float64(r.Ticks())*physics.Tick, feet.X, feet.Y, hint.Step, cmp.Or(hint.Do, world.GoTo), hint.Area.Min.X, hint.Area.Min.Y, remark)
}

func (r simResult) print(asJSON bool) error {
	if asJSON {
		return printJSON(r)
	}
	table, rows := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0), summaryRows(r.Summary)
	if r.Recorded != nil {
		fmt.Fprintln(table, "\trecorded\twhat if")
		for i, before := range summaryRows(*r.Recorded) {
			rows[i] = append(before, rows[i][1])
		}
	}
	if r.Verified != nil && r.Recorded == nil {
		rows = append(rows, []string{"verified", map[bool]string{true: "yes", false: "no"}[*r.Verified]})
	}
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	return table.Flush()
}

// summaryRows returns a label and a value for each line.
func summaryRows(s frame.Summary) [][]string {
	n, b := strconv.Itoa, s.Bullets
	outcome := string(s.Outcome)
	if s.NoDamage {
		outcome += " (assisted: no damage)"
	}
	rows := [][]string{{"level", s.Level}, {"outcome", outcome}}
	if s.Room != "" {
		rows = append(rows, []string{"rooms", fmt.Sprintf("%d (now in %s)", s.Rooms, s.Room)}, []string{"cards", cmp.Or(string(s.Cards), "none")})
	}
	return append(rows, [][]string{
		{"ticks", fmt.Sprintf("%d (%s s)", s.Ticks, decimal(s.Seconds))},
		{"position", fmt.Sprintf("%s, %s m", decimal(s.Player.X), decimal(s.Player.Y))},
		{"health", decimal(s.Player.Health)},
		{"weapon", s.Weapon},
		{"shots", n(s.Shots)},
		{"hits", n(s.Hits)},
		{"damage", decimal(s.Damage)},
		{"kills", n(s.Kills)},
		{"coins", n(s.Coins)},
		{"deaths", n(s.Deaths)},
		{"bodies built", fmt.Sprintf("%d (%d late)", b.Built, b.Late)},
		{"bullets fired", fmt.Sprintf("%d (%d refused)", b.Fired, b.Refused)},
		{"  thinned", n(b.Thinned)},
		{"  live", fmt.Sprintf("%d (peak %d)", b.Live, b.Peak)},
		{"  player's peak", n(b.PlayerPeak)},
		{"  collision", n(b.Reclaimed.Collision)},
		{"  offscreen", n(b.Reclaimed.Offscreen)},
		{"  expired", n(b.Reclaimed.Expired)},
		{"  recycled", n(b.Reclaimed.Recycled)},
		{"  caught", n(b.Reclaimed.Caught)},
		{"hash", s.Hash},
	}...)
}
