package world_test

import (
	"testing"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/test/garbage"
	"kniferunner/world"
)

// underAWeaver returns a game in which neither the player nor the weaver can be killed.
func underAWeaver(t *testing.T, storm string) *game {
	weaver := world.Thing{Class: world.Weaver, Area: area(18, 11, 18, 11), Weapon: storm, Health: 1e9}
	return armed(t, cast(t, "actor.player.health = 1e9", plain(weaver)))
}

func (g *game) throwAtWeaver(more world.Input) world.Command {
	return (world.Fire | more).Aiming(g.aimAt(g.thing(0).Position))
}

// Each step of a game checks that fired equals live plus reclaimed.
func TestGatheredBulletsFlyAsThePlayersOwnAndNothingIsBuilt(t *testing.T) {
	t.Parallel()
	for _, storm := range []string{"weave-petals", "weave-lace", "weave-rain", "weave-storm"} {
		g := underAWeaver(t, storm)
		bodies, glass := g.Physics().Box2D().GetBodyCount(), 0
		for range 8 {
			g.do(g.throwAtWeaver(0), 90).do(g.throwAtWeaver(world.Recall), 1)
		}
		knives := 0
		for _, e := range g.events {
			if e.Kind == world.Hit && e.Weapon == storm && e.Class == world.Weaver && !e.Hostile {
				glass++
			}
			if e.Kind == world.Fired && !e.Hostile {
				knives++
			}
		}
		if score := g.Score(); glass == 0 || glass > g.count(world.Released) || score.Shots != knives || score.OnTarget > knives {
			t.Errorf("%s: %d of %d hit, with %d knives thrown and the score %+v", storm, glass, g.count(world.Released), knives, score)
		}
		if now := g.Physics().Box2D().GetBodyCount(); now != bodies {
			t.Errorf("%s: %d bodies became %d", storm, bodies, now)
		}
	}
}

func TestAPatternLetsGoOfABulletThatIsGathered(t *testing.T) {
	const stopsAndFires = `<bulletml><action label="top"><fire><direction type="aim">0</direction><speed>1</speed><bullet><action>
		<wait>200</wait><fire><bullet/></fire><vanish/></action></bullet></fire></action></bulletml>`
	weapons := tuning.Builtin()
	for i := range weapons {
		if w := &weapons[i]; w.Name == "weave-petals" {
			w.Pattern.Text = stopsAndFires
			w.Delay *= 10
		}
	}
	g := begin(t, underAWeaver(t, "weave-petals").Level(), world.Settings{Weapons: weapons})
	g.do(g.throwAtWeaver(0), 400)
	fired := 0
	for _, e := range g.events {
		if e.Kind == world.Fired && e.Weapon == "weave-petals" {
			fired++
		}
	}
	if fired != 1 || g.circling() != 1 {
		t.Errorf("%d were fired, and %d circle", fired, g.circling())
	}
}

func TestARetryDropsWhatWasGathered(t *testing.T) {
	g := underAWeaver(t, "weave-storm")
	held := g.do(g.throwAtWeaver(0), 200).circling()
	if g.hold(world.Respawn, 1); held == 0 || g.Bullets().Counts().Live != 0 {
		t.Errorf("%d were held, and the counts are %+v", held, g.Bullets().Counts())
	}
}

func TestCirclingBulletsCutNoRope(t *testing.T) {
	g := underAWeaver(t, "weave-storm")
	g.Level().Things = append(g.Level().Things, rope(v(9, 14), v(9, 2.5)))
	g = armed(t, g.Level())
	for b := range g.do(g.throwAtWeaver(0), 150).Bullets().All {
		if b.State() == bullet.Circling && b.Position().X < 9 && g.count(world.Severed) == 0 {
			return
		}
	}
	t.Errorf("%d circle, and %d ropes were cut", g.circling(), g.count(world.Severed))
}

func TestDashingAndGatheringMakeNoGarbage(t *testing.T) {
	g, seen := underAWeaver(t, "weave-storm"), map[world.EventKind]int{world.Dashed: 0, world.Released: 0}
	tally := garbage.Count(func() {
		for tick := range 600 {
			g.Do(g.throwAtWeaver([]world.Input{0, 0, 0, world.Recall, world.Dash, world.Jump}[tick/20%6]))
			g.Anchor()
			for _, e := range g.Events() {
				if _, counted := seen[e.Kind]; counted {
					seen[e.Kind]++
				}
			}
		}
	})
	if tally.Ours != 0 || seen[world.Dashed] == 0 || seen[world.Released] == 0 {
		t.Errorf("after the events %v there is garbage at %q", seen, tally.Where)
	}
}
