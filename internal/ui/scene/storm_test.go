package scene

import (
	"image"
	"slices"
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/ui/atlas"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

const weaver = `<object type="weaver" x="400" y="200"/>`

// fill puts bullets in the frame, each at some metres to the right of the player.
func (s filmed) fill(weapons ...frame.Weapon) {
	for _, arm := range weapons {
		for i := range arm.Bullets {
			arm.Bullets[i].Position = s.frame.Player.Position.Add(arm.Bullets[i].Position)
		}
	}
	s.frame.Weapons = weapons
	s.Observe(s.frame)
}

// layers draws the scene, and names what is drawn of the fight from the bottom up.
func (s filmed) layers() (names []string) {
	s.canvas.Discards = true
	s.canvas.OnBullets = func(shots draw.Shots) {
		switch {
		case shots.Hostile:
			names = append(names, "their "+shots.Sprite)
		case !shots.Gathered:
			names = append(names, "our "+shots.Sprite)
		}
	}
	s.canvas.OnSprite = func(frame image.Rectangle, look draw.Look) {
		for _, name := range []string{"player-idle", "spark", "hurtbox", draw.Gathered} {
			if !slices.Contains(s.canvas.Sprite(name), frame) {
				continue
			}
			if look.Tint != 0 && look.Tint != draw.Untinted {
				name = "faint " + name
			}
			names = append(names, name)
		}
	}
	s.Draw(1)
	return names
}

func TestEnemyBulletsAreOnTopAndThePlayerShowsThrough(t *testing.T) {
	for metres, want := range map[float64][]string{
		12:  {"player-idle", "spark", "gathered", "our knife", "their fragile", "their ring"},
		3:   {"spark", "gathered", "our knife", "player-idle", "their fragile", "their ring", "hurtbox"},
		0.5: {"spark", "gathered", "our knife", "player-idle", "their fragile", "their ring", "faint player-idle", "hurtbox"},
	} {
		s := facing(t, physics.Stone, "")
		press(s, world.Command{})
		theirs := frame.Bullet{Position: physics.Vec{X: metres}, Hostile: true}
		s.fill(
			frame.Weapon{Sprite: "ring", Bullets: []frame.Bullet{theirs}},
			frame.Weapon{Fragile: true, Bullets: []frame.Bullet{theirs, {State: bullet.Circling, Gathered: true}}},
			frame.Weapon{Sprite: "knife", Bullets: []frame.Bullet{{}}},
		)
		s.effects.play("spark", s.frame.Player.Position, sparkLife)
		if got := s.layers(); !slices.Equal(got, want) {
			t.Errorf("with bullets %g m away the layers are %q, want %q", metres, got, want)
		}
	}
}

func TestOnlyThePlayersBulletsDimAsTheyMultiply(t *testing.T) {
	s, last := facing(t, physics.Stone, ""), -1.0
	s.canvas.Discards = true
	for _, count := range []int{5, 100, 500, 10_000} {
		s.fill(frame.Weapon{Sprite: "knife", Bullets: append(make([]frame.Bullet, count), frame.Bullet{Hostile: true})})
		dim := map[bool]float64{}
		s.canvas.OnBullets = func(shots draw.Shots) { dim[shots.Hostile] = shots.Dim }
		s.Draw(1)
		if ours := dim[false]; len(dim) != 2 || dim[true] != 0 || ours <= last || ours > 0.7 || count == 5 && ours != 0 {
			t.Errorf("with %d of ours they are dimmed by %v", count, dim)
		}
		last = dim[false]
	}
}

func TestEveryEnemyBulletHasADarkOutline(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{draw.Fragile, draw.SmallFragile, "bullet-ring", "bullet-orb", "bullet-ember", "bullet-diamond"} {
		frames, _ := sprites.Sprite(name)
		for _, r := range frames {
			solid := func(p image.Point) bool {
				_, _, _, alpha := sprites.Image.At(p.X, p.Y).RGBA()
				return p.In(r) && alpha > 0
			}
			for i := range r.Dx() * r.Dy() {
				p := r.Min.Add(image.Pt(i%r.Dx(), i/r.Dx()))
				edge := slices.ContainsFunc([]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}, func(way image.Point) bool { return !solid(p.Add(way)) })
				if red, _, _, _ := sprites.Image.At(p.X, p.Y).RGBA(); solid(p) && edge && red > 0x3000 {
					t.Fatalf("%s is bright at its edge, at %v", name, p.Sub(r.Min))
				}
			}
		}
	}
}

func TestGatheredBulletsAreHeardToMountUpAndAreNoKnivesOut(t *testing.T) {
	s := facing(t, physics.Metal, weaver+`<object type="solid" x="0" y="64" width="16" height="16"><properties><property name="material" value="wood"/></properties></object>`)
	var notes []sound.Effect
	for range 10 * physics.TicksPerSecond {
		s.do((world.NoDamage | world.Fire).Aiming(75))
		if note, heard := soundOfGathering(s.frame); heard {
			notes = append(notes, note)
		}
	}
	if len(notes) == 0 || !slices.IsSorted(notes) || notes[0] == notes[len(notes)-1] {
		t.Fatalf("the notes are %v", notes)
	}
	if out, _ := s.knivesOut(); out != 0 || s.shows(draw.Gathered) != s.census.all.circling {
		t.Errorf("%d knives are out, and %d of %d gathered bullets show", out, s.shows(draw.Gathered), s.census.all.circling)
	}
	s.Coaching = true
	s.Draw(1)
	if hint := s.setGathered().String(); hint[:9] != " C  lets " {
		t.Errorf("the hint is %q", hint)
	}
	if heard, _ := s.hear(2, world.NoDamage|world.Recall); !slices.Contains(heard, sound.Release) {
		t.Errorf("a recall sounds %v", heard)
	}
}

// A flashCounter notes the ticks in which something comes on.
type flashCounter struct {
	on     bool
	starts []int
}

func (c *flashCounter) see(tick int, on bool) {
	if on && !c.on {
		c.starts = append(c.starts, tick)
	}
	c.on = on
}

func (c *flashCounter) check(t *testing.T, name string) {
	t.Helper()
	if len(c.starts) == 0 {
		t.Errorf("%s never flashes", name)
	}
	for i := 3; i < len(c.starts); i++ {
		if c.starts[i]-c.starts[i-3] <= physics.TicksPerSecond {
			t.Fatalf("%s flashes in the ticks %v", name, c.starts[i-3:i+1])
		}
	}
}

func TestHeldFireFlashesAtMostThreeTimesASecond(t *testing.T) {
	s := facing(t, physics.Stone, `<object type="dummy" x="400" y="288" width="16" height="32"/>`)
	s.canvas.Discards = true
	var target, muzzle, blast flashCounter
	for tick := range 4 * physics.TicksPerSecond {
		s.step(world.Fire)
		white := false
		s.canvas.OnSprite = func(_ image.Rectangle, look draw.Look) { white = white || look.Flash }
		s.Draw(1)
		target.see(tick, white)
		muzzle.see(tick, s.shows("muzzle") > 0)
		blast.see(tick, len(s.effects.blast()) == len(s.canvas.Sprite("blast")))
	}
	target.check(t, "the target")
	muzzle.check(t, "the hand")
	blast.check(t, "a blast in every tick")
}

func TestWhatBlinksOrWaversDoesSoSlowly(t *testing.T) {
	var safe, blink, twinkle flashCounter
	frames := testCanvas(t).Sprite("twinkle")
	for tick := range 4 * physics.TicksPerSecond {
		safe.see(tick, safeOpacity(tick+1) > safeOpacity(tick))
		blink.see(tick, tick/blinkTicks%2 == 1)
		twinkle.see(tick, frames.Loop(tick, twinkleTicks) == frames[1])
	}
	safe.check(t, "a player who has been hurt")
	blink.check(t, "a warning")
	twinkle.check(t, "a twinkle")
}
