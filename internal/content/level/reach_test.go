package level

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/play/autopilot"
	"kniferunner/internal/test/seeded"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/world"
)

// A sketch is another game's map of objects, given in metres from the bottom left.
type sketch struct {
	width, height int
	objects       []string
}

func (s *sketch) add(class string, x, y, width, height int, pairs ...string) {
	box := fmt.Sprintf(`type=%q x="%d" y="%d" width="%d" height="%d"`, class, 16*x, 16*(s.height-y-height), 16*width, 16*height)
	s.objects = append(s.objects, with(box, pairs...))
}

// extend lengthens the map by ground of some height, or by a pit.
func (s *sketch) extend(width, top int) {
	if top > 0 {
		s.add("ground", s.width, 0, width, top)
	}
	s.width += width
}

func (s *sketch) String() string {
	return fmt.Sprintf(`<map width="%d" height="%d" tilewidth="16" tileheight="16">%s</map>`, s.width, s.height, objects("", strings.Join(s.objects, "\n")))
}

// wander adds ground that a player can cross, and returns the height of its end.
func (s *sketch) wander(t *rapid.T, top int) int {
	for range rapid.IntRange(1, 4).Draw(t, "stretches") {
		rise := rapid.IntRange(max(-5, 1-top), min(3, 10-top)).Draw(t, "rise")
		switch rapid.IntRange(0, 3).Draw(t, "way") {
		case 0:
			s.extend(rapid.IntRange(1, 3).Draw(t, "gap"), 0)
			rise = min(rise, 2)
		case 1: // a cliff too tall to jump, with a ledge half way up
			if top <= 5 {
				s.add("platform", s.width-3, top+2, 3, 1, "oneway", "true")
				rise = 5
			}
		}
		top += rise
		s.extend(rapid.IntRange(4, 8).Draw(t, "length"), top)
	}
	return top
}

func exitOf(l *Level) (physics.Vec, bool) {
	i := slices.IndexFunc(l.Rules.Things, func(t world.Thing) bool { return t.Class.Traits().Goal })
	if i < 0 {
		return physics.Vec{}, false
	}
	return l.Rules.Things[i].Area.Min, true
}

func TestTheAutopilotWinsWhereverTheExitIsGuessed(t *testing.T) {
	testenv.Slow(t)
	seeded.Properties(t)
	rapid.Check(t, func(r *rapid.T) {
		s := &sketch{height: 24}
		s.extend(8, 3)
		top := s.wander(r, 3)
		end := s.width
		barrier := rapid.SampledFrom([]string{"none", "cliff", "pit", "lava", "room"}).Draw(r, "barrier")
		switch barrier {
		case "cliff":
			top = 16 // out of reach from the highest ground, at 10 m
		case "pit":
			s.extend(rapid.IntRange(14, 20).Draw(r, "pit"), 0)
		case "lava":
			s.add("lava", end, top, 16, 1)
			s.extend(16, top)
		case "room": // closed, with sky over its roof
			s.add("wall", end, 0, 1, 20)
			s.add("wall", 0, 19, end, 1)
		}
		s.extend(rapid.IntRange(1, 6).Draw(r, "beyond"), top)
		l := folder{"map": s.String()}.mustLoad(t)
		if exit, guessed := exitOf(l); guessed == (barrier == "none") || guessed && (exit.X > float64(end) || exit.X < float64(end-2)) {
			r.Fatalf("the way ends at %d m, but the exit is at %v (guessed: %t) in\n%s", end, exit, guessed, s)
		}
		w, pilot := begin(t, l), autopilot.New()
		for w.Outcome() == world.Playing && w.Tick() < 30*second {
			w.Do(pilot.Command(w))
		}
		if w.Outcome() != world.Won {
			r.Fatalf("the run ends at %v, %s, in\n%s", w.Player().Position, w.Outcome(), s)
		}
	})
}

func TestWhatLiesOnTheWayToTheRightEdge(t *testing.T) {
	for name, c := range map[string]struct {
		lay     func(*sketch) // between 20 and 40 m; the ground on either side is 2 m high
		crosses bool
	}{
		"a wall of 3 m":     {func(s *sketch) { s.add("wall", 20, 0, 20, 5) }, true},
		"a wall of 4 m":     {func(s *sketch) { s.add("wall", 20, 0, 20, 6) }, false},
		"a gap of 7 m":      {func(s *sketch) { s.add("wall", 27, 0, 13, 2) }, true},
		"a gap of 11 m":     {func(s *sketch) { s.add("wall", 31, 0, 9, 2) }, false},
		"narrow pillars":    {func(s *sketch) { s.add("wall", 24, 0, 1, 3); s.add("wall", 28, 0, 1, 5); s.add("wall", 34, 0, 1, 4) }, true},
		"a tunnel of 2 m":   {func(s *sketch) { s.add("wall", 20, 0, 20, 2); s.add("wall", 20, 4, 20, 16) }, true},
		"a crawlway of 1 m": {func(s *sketch) { s.add("wall", 20, 0, 20, 2); s.add("wall", 20, 3, 20, 17) }, false},
		"a ferry":           {func(s *sketch) { s.add("platform", 20, 1, 2, 1, "dx", "18") }, true},
		"a bridge":          {func(s *sketch) { s.add("bridge", 20, 1, 20, 1) }, true},
		"a few spikes":      {func(s *sketch) { s.add("wall", 20, 0, 20, 2); s.add("spikes", 25, 2, 3, 1) }, true},
		"blocks to shoot":   {func(s *sketch) { s.add("wall", 20, 0, 20, 2); s.add("breakable", 25, 2, 1, 18) }, true},
		"a hole in a roof, as wide as a tile": {func(s *sketch) {
			s.add("wall", 20, 0, 20, 2)
			s.add("wall", 20, 4, 5, 1)
			s.add("wall", 20, 5, 1, 15)
			s.add("wall", 26, 4, 14, 1)
			s.add("wall", 30, 2, 10, 2)
		}, true},
		"a ledge to drop through": {func(s *sketch) {
			s.add("wall", 20, 0, 20, 2)
			s.add("wall", 20, 2, 1, 3)
			s.add("platform", 21, 4, 4, 1, "oneway", "true")
			s.add("wall", 25, 4, 1, 16)
		}, true},
	} {
		s := &sketch{height: 20}
		s.extend(20, 2)
		s.extend(20, 0)
		s.extend(10, 2)
		c.lay(s)
		if exit, guessed := exitOf(folder{"map": s.String()}.mustLoad(t)); guessed == c.crosses || exit.X > 20 {
			t.Errorf("%s: the exit is at %v (guessed: %t)", name, exit, guessed)
		}
	}
}

func TestATowerIsWonAtItsTop(t *testing.T) {
	s := &sketch{height: 30}
	s.extend(7, 1)
	s.extend(1, 30)
	for y := 3; y < 22; y += 3 {
		s.add("platform", 0, y, 7, 1, "oneway", "true")
	}
	if exit, _ := exitOf(folder{"map": s.String()}.mustLoad(t)); exit.Y != 22 {
		t.Errorf("the exit is at %v, want it on the last ledge, at 22 m", exit)
	}
}

func TestAGuessedStartIsNotInASealedHollow(t *testing.T) {
	s := &sketch{height: 20}
	s.extend(40, 1)
	s.add("wall", 6, 1, 34, 5)
	s.add("wall", 0, 5, 6, 1)
	if start := (folder{"map": s.String()}).mustLoad(t).Rules.Start; start != vec(0.5, 6) {
		t.Errorf("the start is at %v, want it above the hollow", start)
	}
}

func TestAGuessedStartIsWithTheLevelsThings(t *testing.T) {
	for name, c := range map[string]struct {
		lay  func(*sketch)
		want physics.Vec
	}{
		"in a closed room, not on its roof": {func(s *sketch) {
			s.add("wall", 0, 1, 1, 8)
			s.add("wall", 39, 1, 1, 8)
			s.add("wall", 0, 9, 40, 1)
			s.add("coin", 20, 1, 1, 1)
		}, vec(1.5, 1)},
		"but not on a perch": {func(s *sketch) { s.add("wall", 20, 12, 15, 1); s.add("coin", 30, 13, 1, 1) }, vec(0.5, 1)},
	} {
		s := &sketch{height: 20}
		s.extend(40, 1)
		c.lay(s)
		if start := (folder{"map": s.String()}).mustLoad(t).Rules.Start; start != c.want {
			t.Errorf("%s: the start is at %v, want %v", name, start, c.want)
		}
	}
}

func TestNoEnemyHurtsAPlayerWhoWaitsOnAGuessedStart(t *testing.T) {
	testenv.Slow(t)
	seeded.Properties(t)
	enemies := slices.DeleteFunc(world.Classes(), func(c world.Class) bool { return !c.Enemy() })
	rapid.Check(t, func(r *rapid.T) {
		s := &sketch{height: 24}
		s.extend(rapid.IntRange(4, 20).Draw(r, "first"), 3)
		top := s.wander(r, 3)
		for range rapid.IntRange(1, 3).Draw(r, "enemies") {
			class := rapid.SampledFrom(enemies).Draw(r, "class")
			var properties []string
			if slices.ContainsFunc(class.Properties(), func(p world.Property) bool { return p.Name == "weapon" }) {
				properties = []string{"weapon", rapid.SampledFrom([]string{"", "", "spit"}).Draw(r, "weapon")}
			}
			x := rapid.IntRange(0, s.width-1).Draw(r, "x")
			y := rapid.IntRange(3, 12).Draw(r, "y")
			s.add(string(class), x, y, 1, 1, properties...)
		}
		s.extend(70, top) // so that somewhere is safe
		l := folder{"map": s.String()}.mustLoad(t)
		if p := hold(begin(t, l), 0, 5*second); p.Health < p.FullHealth || len(l.Report.Warnings) > 0 {
			r.Fatalf("the player at %v has %g health; warnings %q, in\n%s", l.Rules.Start, p.Health, l.Report.Warnings, s)
		}
	})
}

func TestAnEnemyThatCannotStrikeDoesNotMoveTheStart(t *testing.T) {
	for name, lay := range map[string]func(*sketch){
		"a walker far off":       func(s *sketch) { s.add("walker", 20, 1, 1, 1) },
		"a walker beyond a step": func(s *sketch) { s.add("wall", 5, 1, 1, 1); s.add("walker", 7, 1, 1, 1) },
		"a walker overhead":      func(s *sketch) { s.add("wall", 3, 5, 4, 1); s.add("walker", 4, 6, 1, 1) },
		"a turret behind a wall": func(s *sketch) { s.add("wall", 5, 1, 1, 3); s.add("turret", 7, 1, 1, 1) },
	} {
		s := &sketch{height: 20}
		s.extend(60, 1)
		lay(s)
		if start := (folder{"map": s.String()}).mustLoad(t).Rules.Start; start != vec(0.5, 1) {
			t.Errorf("%s: the start is at %v", name, start)
		}
	}
}

func TestWithNowhereSafeTheStartIsTheCalmestAndIsWarnedOf(t *testing.T) {
	l := mustLoadMap(t, floor, objects("", `<object type="turret" x="96" y="144"/>`))
	if l.Rules.Start.X < 17 || l.Rules.Start.X > 18 || !says(l.Report.Warnings, "out of the enemies' reach") {
		t.Errorf("the start is at %v; warnings %q", l.Rules.Start, l.Report.Warnings)
	}
}

func TestTheSearchOfAHugeLevelIsCutShortAtAnExitInReach(t *testing.T) {
	testenv.Slow(t)
	s := &sketch{height: 400}
	s.extend(2000, 1)
	s.extend(1, 400)
	for y := 3; y < 390; y += 3 {
		s.add("platform", 0, y, 2000, 1, "oneway", "true")
	}
	l := folder{"map": s.String()}.mustLoad(t)
	if exit, _ := exitOf(l); exit != vec(1999.5, 1) || !says(l.Report.Guessed, "too intricate") {
		t.Errorf("the exit is at %v; guessed %q", exit, l.Report.Guessed)
	}
}

func TestTheLongestLevelIsSearchedToItsEdge(t *testing.T) {
	testenv.Slow(t)
	l := longLevel(100_000).mustLoad(t)
	if exit, guessed := exitOf(l); guessed || says(l.Report.Guessed, "out of reach") {
		t.Errorf("the exit is at %v; guessed %q", exit, l.Report.Guessed)
	}
}
