package main

import (
	"cmp"
	"flag"
	"fmt"
	"slices"

	"kniferunner/cmd/internal/cores"
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/run"
	"kniferunner/physics"
	"kniferunner/world"
)

// The autopilot counts as stuck after this long in one room.
const longestRoom = 4 * 60 * physics.TicksPerSecond

// A play is some of a run by the autopilot, and how it went.
type play struct {
	from   gauntlet.State
	picker gauntlet.Picker
	until  int  // It ends once this many rooms are cleared.
	stands bool // At a boss the player only stands, aims and holds fire.

	frame.Summary
	room   string // It is the last that was played in.
	hurt   float64
	dashes int
	felled bool // A player who stands has killed the boss.
	stuck  error
	err    error
}

func newRun(seed uint64, picker gauntlet.Picker) *play {
	return &play{from: gauntlet.Begin(gauntlet.Setup{Seed: seed}), picker: picker, until: gauntlet.Length}
}

func (p *play) won() bool { return p.Rooms >= p.until || p.felled }

func (p *play) String() string {
	outcome := "died"
	switch {
	case p.won():
		outcome = "won"
	case p.stuck != nil:
		outcome = "stuck"
	}
	return fmt.Sprintf("seed %d, %s%s: %s in %s after %d rooms and %.0f s; lost %.0f health; %d bullets at once; %s",
		p.from.Seed, p.picker.Pick, p.picker.Family, outcome, p.room, p.Rooms, p.Seconds, p.hurt, p.Bullets.PlayerPeak, p.Cards)
}

// playAll plays on every core. An error, or a body that is built inside a room, is a fault.
func (r *report) playAll(plays []*play) {
	cores.Each(plays, func(p *play) { p.err = p.play() })
	for _, p := range plays {
		if r.verbose {
			fmt.Println("   ", p)
		}
		switch {
		case p.err != nil:
			r.fail("%v: %v", p, p.err)
		case p.Bullets.Late > 0:
			r.fail("%v: %d bodies were built inside a room", p, p.Bullets.Late)
		}
	}
}

func (p *play) play() error {
	flags := run.NewFlags(flag.NewFlagSet("sim", flag.ContinueOnError))
	flags.Autopilot = true
	flags.Gauntlet.Picker = p.picker
	r, err := flags.StartGauntlet(p.from)
	if err != nil {
		return err
	}
	for !r.Ended() && !r.Decided() && !p.isOver(r) {
		if r.GaveUp() || r.World().Tick() > longestRoom {
			feet := r.World().Player().Feet()
			p.stuck = cmp.Or(r.Trouble(), fmt.Errorf("the autopilot was still at (%.1f, %.1f)", feet.X, feet.Y))
			break
		}
		p.step(r)
	}
	p.Summary = r.Summary()
	return r.Err()
}

func (p *play) isOver(r *run.Run) bool {
	stage := r.Stage()
	return p.felled || r.World().Outcome() == world.Won && stage.Kind != level.Hall && stage.Rooms+1 >= p.until
}

func (p *play) step(r *run.Run) {
	var command world.Command
	if p.stands && r.Stage().Kind == level.BossRoom && slices.ContainsFunc(r.Frame().Actors, isBoss) {
		r.TakeOver()
		command = autopilot.StandAndFire(r.World())
	} else {
		p.felled = !r.Piloted()
	}
	r.Do(command)
	if r.Stage().Kind != level.Hall {
		p.room = r.Level().Name
	}
	for _, e := range r.World().Events() {
		switch e.Kind {
		case world.Hurt:
			p.hurt += e.Amount
		case world.Dashed:
			p.dashes++
		default:
		}
	}
}

func isBoss(a world.Actor) bool { return a.Traits.Boss }
