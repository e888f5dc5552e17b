package stage

import (
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/run"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// hugeBuild has thousands of bullets in the air.
const hugeBuild = "starburst twins sprinkler legion swarm fork"

func gauntletAt(tb testing.TB, state gauntlet.State) *Session {
	tb.Helper()
	flags, err := parseFlags("-level gauntlet")
	if err != nil {
		tb.Fatal(err)
	}
	r, err := flags.StartGauntlet(state)
	if err != nil {
		tb.Fatal(err)
	}
	return unseenSession(tb, r)
}

// unseenSession does all that a window's does, but sends nothing to a graphics card.
func unseenSession(tb testing.TB, r *run.Run) *Session {
	tb.Helper()
	speaker, _ := sound.Offline()
	s, err := sessionOf(r, speaker)
	if err != nil {
		tb.Fatal(err)
	}
	s.view.Canvas.Discards = true
	return s
}

// finish is not left to a cleanup, which would keep all of a benchmark's worlds in memory.
func (s *Session) finish(tb testing.TB) {
	tb.Helper()
	if err := s.Close(); err != nil {
		tb.Error(err)
	}
}

// take sends the hero to a choice, and returns how long the tick and the frame took that made the next world.
func (s *Session) take(choice frame.Choice) (pause time.Duration) {
	for hall := s.Run.World(); hall == s.Run.World(); {
		pause = s.timeFrame(gauntlet.Approach(hall, choice.Area))
	}
	return pause
}

func (s *Session) timeFrame(c world.Command) time.Duration {
	return timed(func() {
		s.Step(c)
		s.Draw(1)
	})
}

// BenchmarkNextWorld times the frames in which a late run with a huge build deals its cards, takes
// one, and enters a room. The graphics card's own work is not included.
func BenchmarkNextWorld(b *testing.B) {
	const dealTicks = 20
	var deals, cards, rooms []time.Duration
	for seed := uint64(0); b.Loop(); seed++ {
		s := gauntletAt(b, gauntlet.State{Setup: gauntlet.Setup{Seed: seed}, Step: gauntlet.AtCards, Rooms: 12, Cards: strings.Fields(hugeBuild)})
		s.Draw(1)
		var slowest time.Duration
		for range dealTicks {
			slowest = max(slowest, s.timeFrame(world.Command{}))
		}
		deals = append(deals, slowest)
		cards = append(cards, s.take(s.Run.Stage().Choices[0]))
		rooms = append(rooms, s.take(s.Run.Stage().Choices[0]))
		s.finish(b)
	}
	b.ReportMetric(median(deals)/1e6, "deal-ms")
	b.ReportMetric(median(cards)/1e6, "card-ms")
	b.ReportMetric(median(rooms)/1e6, "room-ms")
}

// BenchmarkMedianWin times every frame in the rooms of the win that has the median of bullets at once, as
// cmd/balance measures them. The autopilot's thinking is counted too, and the graphics card's own work is not.
func BenchmarkMedianWin(b *testing.B) {
	for b.Loop() {
		r, err := startRun("-level gauntlet -autopilot -seed 26")
		if err != nil {
			b.Fatal(err)
		}
		s := unseenSession(b, r)
		var frames []time.Duration
		for !r.Decided() {
			before, tick := r.World(), r.Ticks()
			took := s.timeFrame(world.Command{})
			if r.World() == before && r.Ticks() > tick && r.Stage().Kind != level.Hall {
				frames = append(frames, took)
			}
		}
		worst := 0.0
		for second := range slices.Chunk(frames, physics.TicksPerSecond) {
			worst = max(worst, meanMilliseconds(second))
		}
		b.ReportMetric(meanMilliseconds(frames), "ms/frame")
		b.ReportMetric(worst, "worst-second-ms/frame")
		b.ReportMetric(float64(r.Summary().Bullets.PlayerPeak), "bullets")
		s.finish(b)
	}
}

func meanMilliseconds(times []time.Duration) float64 {
	var sum time.Duration
	for _, each := range times {
		sum += each
	}
	return sum.Seconds() * 1000 / float64(len(times))
}
