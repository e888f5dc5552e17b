package scene

import (
	"slices"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/test/garbage"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

// twoDummies stand 3.5 m and 6.5 m in front of the player. The nearer has 25 health.
const twoDummies = `<object type="dummy" x="368" y="288" width="16" height="32"><properties><property name="health" type="float" value="25"/></properties></object>
<object type="dummy" x="416" y="288" width="16" height="32"/>`

// armed faces those with a changed knife.
func armed(t *testing.T, change func(*weapon.Weapon)) filmed {
	t.Helper()
	room, weapons := facing(t, physics.Stone, twoDummies), tuning.Builtin()
	change(&weapons[0])
	w, err := world.New(room.level.Rules, world.Settings{Weapons: weapons})
	if err != nil {
		t.Fatal(err)
	}
	live := frame.NewLive(w)
	room.canvas.Discards = true
	return filmed{New(room.canvas, controls.New(), live.Frame(), room.level), live}
}

// throwOnce returns what is heard of a throw in some ticks.
func (s filmed) throwOnce(ticks int) []sound.Effect {
	thrown, _ := s.hear(1, world.Fire)
	after, _ := s.hear(ticks-1, 0)
	return append(thrown, after...)
}

func TestABurnOrAChillShowsOnItsBulletAndOnItsTargetWhileItLasts(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*weapon.Weapon)
		coat   draw.Coat
		sprite string
		sounds []sound.Effect
	}{
		"fire":   {func(w *weapon.Weapon) { w.Burn = 1 }, draw.Fiery, "flame", []sound.Effect{sound.Ignite, sound.Crackle}},
		"poison": {func(w *weapon.Weapon) { w.Burn, w.Sprite = 1, "dart" }, draw.Venomous, "fume", []sound.Effect{sound.Poison, sound.Bubble}},
		"frost":  {func(w *weapon.Weapon) { w.Chill = 0.5 }, draw.Icy, "ice", []sound.Effect{sound.Freeze}},
	} {
		s := armed(t, c.change)
		coat := draw.Bare
		s.canvas.OnBullets = func(shots draw.Shots) { coat = shots.Coat }
		s.throwOnce(2)
		if s.Draw(1); coat != c.coat {
			t.Errorf("%s: the bullet has coat %d", name, coat)
		}
		heard, _ := s.hear(physics.TicksPerSecond, 0)
		for _, want := range c.sounds {
			if !slices.Contains(heard, want) {
				t.Errorf("%s: sound %d is not among %v", name, want, heard)
			}
		}
		s.Rewind(s.frame) // This drops all particles.
		during := s.shows(c.sprite)
		s.hear(3*physics.TicksPerSecond, 0)
		if after := s.shows(c.sprite); during == 0 || after != 0 {
			t.Errorf("%s: %d of its sprite show while it lasts, and %d after", name, during, after)
		}
	}
}

func (all *arcs) lit() (lit []arc) {
	for _, a := range all {
		if a.left > 0 {
			lit = append(lit, a)
		}
	}
	return lit
}

func TestHeldFireKeepsOneArcBetweenTwoTargets(t *testing.T) {
	s := armed(t, func(w *weapon.Weapon) { w.Chain, w.Damage, w.Delay = 1, 0.1, 50*time.Millisecond })
	heard, _ := s.hear(20, world.Fire)
	for range physics.TicksPerSecond {
		s.step(world.Fire)
		if lit := s.arcs.lit(); len(lit) != 1 || lit[0].to.X-s.frame.Player.Position.X < 6 {
			t.Fatalf("the arcs are %v", lit)
		}
	}
	s.hear(physics.TicksPerSecond, 0)
	if lit := s.arcs.lit(); len(lit) != 0 || !slices.Contains(heard, sound.Zap) {
		t.Errorf("the arcs %v are left, and the sounds were %v", lit, heard)
	}
}

func (all *wells) lit() []well {
	return slices.DeleteFunc(slices.Clone(all[:]), func(w well) bool { return w.glow == 0 })
}

func TestAWellFollowsItsBulletAndShowsItsReach(t *testing.T) {
	for _, c := range []struct {
		pull, reach, wantReach float64
		sound                  sound.Effect
	}{{10, 0, 8, sound.Suck}, {-10, 3, 3, sound.Gust}} {
		s := armed(t, func(w *weapon.Weapon) { w.Pull, w.Reach, w.Speed, w.Lifetime = c.pull, c.reach, 2, time.Second })
		heard := s.throwOnce(30)
		knife, _ := s.frame.Weapon("knife")
		want := []well{{at: knife.Bullets[0].Position, before: placeBefore(&knife.Bullets[0]), reach: c.wantReach, repels: c.pull < 0, glow: wellFadeTicks}}
		if got := s.wells.lit(); !slices.Equal(got, want) || !slices.Contains(heard, c.sound) {
			t.Errorf("the wells are %+v, want %+v; the sounds are %v", got, want, heard)
		}
		s.Rewind(s.frame)
		if got := s.wells.lit(); !slices.Equal(got, want) {
			t.Errorf("a rewind shows the wells %+v", got)
		}
		s.hear(30+2*wellFadeTicks, 0)
		if got := s.wells.lit(); len(got) != 0 {
			t.Errorf("the wells %+v outlast their bullet", got)
		}
	}
}

func TestAStuckBulletHasAWellOnlyIfItClings(t *testing.T) {
	for clings, want := range map[bool]int{false: 0, true: 1} {
		var all wells
		all.observe(&frame.Frame{Weapons: []frame.Weapon{{Pull: 1, Reach: 1, Clings: clings, Bullets: []frame.Bullet{{State: bullet.Stuck}}}}})
		if got := len(all.lit()); got != want {
			t.Errorf("clings is %v, and there are %d wells", clings, got)
		}
	}
}

func TestEachNewSocketHasOneCueForAWholeShot(t *testing.T) {
	for sprite, c := range map[string]struct {
		change func(*weapon.Weapon)
		times  int
		sound  sound.Effect
	}{
		"wave":   {func(w *weapon.Weapon) { w.OnKill, w.Damage = "darts", 25 }, 1, sound.KillPayload},
		"hoop":   {func(w *weapon.Weapon) { w.OnCatch, w.Return, w.Lifetime = "darts", true, 50*time.Millisecond }, 2, sound.CatchPayload},
		"ripple": {func(w *weapon.Weapon) { w.Trail, w.Speed = "darts", 2 }, 1, sound.TrailPayload},
	} {
		s := armed(t, c.change)
		heard := s.throwOnce(1)
		for tick := 0; tick < physics.TicksPerSecond && !slices.Contains(heard, c.sound); tick++ {
			heard, _ = s.hear(1, 0)
		}
		s.step(0)
		if times := s.shows(sprite); times != c.times || !slices.Contains(heard, c.sound) || slices.Contains(heard, sound.ThrowDart) {
			t.Errorf("%s shows %d times, and the sounds are %v", sprite, times, heard)
		}
	}
}

func TestTenThousandBulletsWithEveryEffectMakeFewSoundsAndNoGarbage(t *testing.T) {
	const bullets = 10_000
	s := armed(t, func(*weapon.Weapon) {})
	f := *s.frame
	arm := frame.Weapon{Name: "all", Sprite: "knife", Burns: true, Chills: true, Chains: true, Pull: 10, Reach: 3}
	f.Events = nil
	for i := range bullets {
		at := f.View.Min.Add(physics.Vec{X: float64(i%100) * 0.4, Y: float64(i/100) * 0.2})
		arm.Bullets = append(arm.Bullets, frame.Bullet{Position: at, Body: int32(i)})
		kind := [...]world.EventKind{world.Fired, world.Arced, world.Burned}[i%3]
		f.Events = append(f.Events, world.Event{Kind: kind, At: at, Direction: physics.Vec{X: 1}, Amount: 3, Weapon: arm.Name, Socket: onTrail})
	}
	f.Weapons = []frame.Weapon{arm}
	f.Player.Ablaze, f.Player.Chilled, f.Player.Pulled = true, true, true
	mostSounds := 0
	play := func() {
		for range 10 {
			f.Tick++
			s.Observe(&f)
			s.Draw(0.5)
			sounds := 0
			for range s.cast.Sounds(&f) {
				sounds++
			}
			mostSounds = max(mostSounds, sounds)
		}
	}
	play()
	if tally := garbage.Count(play); tally.Ours != 0 {
		t.Errorf("there are allocations at %v", tally.Where)
	}
	// There is one for each kind of event, and one for the pull.
	if particles := s.effects.particles.Live(); mostSounds != 4 || particles > mostParticles/2 {
		t.Errorf("a tick has up to %d sounds, and there are %d particles", mostSounds, particles)
	}
}
