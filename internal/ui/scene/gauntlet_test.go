package scene

import (
	"image"
	"slices"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// ambush has a rift whose enemies come from the third second on, and an exit that waits for their end.
const ambush = `<object type="wave" x="0" y="0" width="640" height="352"><properties><property name="group" value="foes"/></properties></object>
<object type="spawner" x="560" y="290" width="32" height="32"><properties><property name="group" value="foes"/>
<property name="foes" value="walker"/><property name="delay" value="3"/><property name="period" value="4"/></properties></object>
<object type="exit" x="40" y="336"><properties><property name="when" value="foes"/></properties></object>`

func inARoom(t *testing.T, objects string) filmed {
	t.Helper()
	s, _ := atASign(t, 1, objects)
	s.canvas.Discards = true
	s.live.SetStage(&frame.Stage{Kind: "arena", Of: 15})
	return s
}

func (s filmed) pass(ticks int) {
	for range ticks {
		s.step(world.NoDamage)
	}
}

// drawn names those of some sprites that a frame shows, from the bottom up, with "bullets" for the player's.
func (s filmed) drawn(sprites ...string) (names []string) {
	s.canvas.OnBullets = func(draw.Shots) { names = append(names, "bullets") }
	s.canvas.OnSprite = func(frame image.Rectangle, _ draw.Look) {
		for _, name := range sprites {
			if slices.Contains(s.canvas.Sprite(name), frame) {
				names = append(names, name)
			}
		}
	}
	s.Draw(1)
	return names
}

func TestARiftIsSeenUntilItsLastEnemyIsOutAndAllAreCounted(t *testing.T) {
	const second = physics.TicksPerSecond
	s := inARoom(t, ambush)
	all := len(s.horde.members)
	s.pass(second)
	if got := s.drawn("spawner", "exit", "exit-shut"); !slices.Equal(got, []string{"spawner", "exit-shut"}) || all == 0 || s.horde.left != all {
		t.Errorf("%v are drawn, and %d of %d are left", got, s.horde.left, all)
	}

	s.pass(5 * second) // The first pack is out, and the second is a second away.
	resting := s.horde.rifts[0].size
	s.pass(second - 1)
	if swollen := s.horde.rifts[0].size; swollen < 2*resting {
		t.Errorf("before a pack the rift goes from %g to %g", resting, swollen)
	}

	s.pass(3 * second)
	if got := s.drawn("spawner"); len(got) > 0 || s.horde.present != all || s.horde.left != all {
		t.Errorf("%v are drawn, with %d here and %d left of %d", got, s.horde.present, s.horde.left, all)
	}
}

func TestGoingBackPutsEnemiesBackInTheirRift(t *testing.T) {
	s, earlier := inARoom(t, ambush), inARoom(t, ambush)
	s.pass(10 * physics.TicksPerSecond)
	earlier.pass(4 * physics.TicksPerSecond)
	s.Cut(earlier.frame)
	if got, want := s.horde.rifts[0].waiting, earlier.horde.rifts[0].waiting; got != want || want == 0 {
		t.Errorf("%d are still to come, want %d", got, want)
	}
}

func TestAnExitOpensOnceWithAFlourish(t *testing.T) {
	s := inARoom(t, `<object type="dummy" x="400" y="336"><properties><property name="group" value="foes"/><property name="health" value="1"/></properties></object>
<object type="exit" x="40" y="336"><properties><property name="when" value="foes"/></properties></object>`)
	openings := 0
	for range physics.TicksPerSecond {
		s.step(world.Fire)
		if s.ExitOpened() && slices.Contains(s.drawn("twinkle"), "twinkle") {
			openings++
		}
	}
	if got := s.drawn("exit", "exit-shut"); openings != 1 || got[0] != "exit" {
		t.Errorf("it has opened %d times, and %v are drawn", openings, got)
	}
}

func TestEnemiesAndThePlayerAreDrawnOverManyBullets(t *testing.T) {
	for count, want := range map[int][]string{
		manyBullets: {"walker", "player-idle", "bullets"},
		5000:        {"bullets", "walker", "player-idle"},
	} {
		s := inARoom(t, `<object type="walker" x="600" y="336"/>`)
		s.pass(flinchTicks)
		s.fill(frame.Weapon{Name: "knife", Sprite: "knife", Bullets: make([]frame.Bullet, count)})
		if got := s.drawn("walker", "player-idle"); !slices.Equal(got, want) {
			t.Errorf("with %d bullets the order is %v, want %v", count, got, want)
		}
	}
}

func TestAnEnemysBulletIsRingedOnlyAmongManyOfThePlayers(t *testing.T) {
	for own, want := range map[int]int{manyBullets: 0, 5000: 3} { // The ring takes two discs, and the player one.
		s := inARoom(t, "")
		s.fill(
			frame.Weapon{Name: "knife", Sprite: "knife", Bullets: make([]frame.Bullet, own)},
			frame.Weapon{Name: "spit", Sprite: "ember", Bullets: []frame.Bullet{{Hostile: true}}},
		)
		discs := slices.DeleteFunc(s.drawn("disc"), func(name string) bool { return name != "disc" })
		if len(discs) != want {
			t.Errorf("among %d there are %d discs, want %d", own, len(discs), want)
		}
	}
}

// barrage has a scene observe the same events in each tick of a few seconds, and returns the ticks of hit-stop.
func (s filmed) barrage(seconds int, events ...world.Event) (stopped int) {
	f := *s.frame
	f.Events = events
	for range seconds * physics.TicksPerSecond {
		f.Tick++
		stopped += s.Observe(&f)
	}
	return stopped
}

func TestKillsStopAFightSeldomAndAHordeFightNever(t *testing.T) {
	kill := world.Event{Kind: world.Destroyed, Class: world.Walker, Direction: physics.Vec{X: 1, Y: 1}}
	if stopped := inARoom(t, "").barrage(3, kill); stopped != 3*killStop {
		t.Errorf("three seconds of kills stop it for %d ticks", stopped)
	}

	s := inARoom(t, ambush)
	s.pass(10 * physics.TicksPerSecond)
	if stopped := s.barrage(3, kill); stopped != 0 {
		t.Errorf("among %d enemies they stop it for %d ticks", s.horde.present, stopped)
	}
	if stop := s.allowedStop(&world.Event{Kind: world.Hurt}, hurtStop); stop != hurtStop {
		t.Errorf("being hurt stops it for %d ticks", stop)
	}
}

func TestEndlessBlastsAreFewAndStopShakingThePicture(t *testing.T) {
	s := inARoom(t, "")
	var blasts []world.Event
	for x := range 200 {
		blasts = append(blasts, world.Event{Kind: world.Blasted, At: physics.Vec{X: float64(x) / 5}, Amount: 1})
	}
	s.barrage(3, blasts...)
	if alight := len(s.drawn("blast")); alight == 0 || alight > mostBlasts || s.effects.shake >= 1 {
		t.Errorf("%d blasts are drawn, and the picture shakes by %g pixels", alight, s.effects.shake)
	}
}

func TestMusicGoesOnThroughAWorldUntilItsBoss(t *testing.T) {
	room := &level.Card{World: "Caverns", Music: "gale"}
	for kind, want := range map[level.RoomKind]sound.Track{"arena": sound.ForTheme("caverns"), level.Hall: sound.ForTheme("caverns"), level.BossRoom: sound.Boss} {
		if got := Song(&frame.Frame{Stage: &frame.Stage{Kind: kind}}, room); got != want || got == sound.Meadow {
			t.Errorf("a room of kind %s has track %d, want %d", kind, got, want)
		}
	}
}

func TestOnlyTheLastRoomEndsWithTheJingleOfAWin(t *testing.T) {
	for rooms, want := range map[int]sound.Effect{0: sound.Portal, 14: sound.Win} {
		f := &frame.Frame{Stage: &frame.Stage{Kind: "arena", Rooms: rooms, Of: 15}}
		if got, heard := NewCast(&world.Level{}).soundOf(&world.Event{Kind: world.Finished}, f); got != want || !heard {
			t.Errorf("room %d ends with sound %d, want %d", rooms+1, got, want)
		}
	}
}
