package scene

import (
	"cmp"
	"strings"

	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// A Cast is how the things of one level look and sound. An actor's art is made from its row.
type Cast struct {
	kinds    *world.Catalogue
	builtin  []actor.Type
	roles    map[world.Class]*art
	pictures pictures
	hurtbox  float64 // It is the width of the player's, in metres.
}

// NewCast returns that of a level.
func NewCast(l *world.Level) *Cast {
	c := &Cast{kinds: l.Catalogue(), builtin: actor.Builtin(), roles: map[world.Class]*art{}, pictures: pictures{}}
	types := c.kinds.Actors()
	for i := range types {
		c.roles[world.Class(types[i].Name)] = c.role(&types[i])
		if types[i].Body == actor.PlayerBody {
			c.hurtbox = types[i].Hurtbox
		}
	}
	return c
}

// artOf returns a class's art. It is blank for ground, and for a class that only a later
// release's replay can name.
func (c *Cast) artOf(class world.Class) *art { return cmp.Or(c.roles[class], thingArt[class], &noArt) }

func (c *Cast) traitsOf(class world.Class) world.Traits { return c.kinds.Kind(class).Traits }

// role returns the art of a type, with that of each of its states.
func (c *Cast) role(t *actor.Type) *art {
	look := c.dress(t, &actor.State{})
	look.debris = t.Debris
	look.banners = bannersOf(t)
	look.giveSounds(t)
	look.states = map[world.Stance]*art{}
	for i := range t.States {
		look.states[world.Stance(t.States[i].Name)] = c.dress(t, &t.States[i])
	}
	return look
}

// dress returns the art of a type in one state.
func (c *Cast) dress(t *actor.Type, state *actor.State) *art {
	const usualPace = 6 // ticks
	sprite := cmp.Or(state.Sprite, t.Sprite)
	look := &art{pace: usualPace, floats: isAirborne(t)}
	if picture := t.Picture(sprite); picture != nil {
		look.picture = c.pictures.add(picture)
	} else if wearer := c.wearerOf(sprite); wearer != nil {
		look.floats = isAirborne(wearer)
		if own := spriteArt[wearer.Sprite]; own != nil {
			*look = *own
			look.showsState = drawsAlike(wearer, t, state)
		}
		if sprite != wearer.Sprite {
			look.poses = poses{}
		}
		look.body = physics.Vec{X: wearer.Width, Y: wearer.Height}
	}
	look.isActor = true
	look.depth = creatures
	look.sprite = sprite
	look.defence = defenceOf(t, state)
	return look
}

// wearerOf returns the built-in type that a sprite was drawn for, or nil. All of a type's sprites
// begin with the same word.
func (c *Cast) wearerOf(sprite string) *actor.Type {
	for i := range c.builtin {
		if firstWord(c.builtin[i].Sprite) == firstWord(sprite) {
			return &c.builtin[i]
		}
	}
	return nil
}

func firstWord(sprite string) string {
	word, _, _ := strings.Cut(sprite, "-")
	return word
}

// drawsAlike reports whether a type's state has the pose and the defence that its sprite was drawn to show.
func drawsAlike(wearer, t *actor.Type, state *actor.State) bool {
	original := cmp.Or(wearer.State(state.Name), &actor.State{})
	return original.Pose == state.Pose && defenceOf(wearer, original) == defenceOf(t, state)
}

func defenceOf(t *actor.Type, state *actor.State) string { return cmp.Or(state.Defence, t.Defence) }

func isAirborne(t *actor.Type) bool {
	return t.Body == actor.Flies || t.Body == actor.Drifts || t.Body == actor.Glides
}

// bannersOf announces a boss by its name, unless it has words of its own.
func bannersOf(t *actor.Type) banners {
	if !t.Boss {
		return banners{world.Appeared: t.Title, world.Destroyed: t.Victory}
	}
	return banners{world.Appeared: cmp.Or(t.Title, "The "+t.Name), world.Destroyed: cmp.Or(t.Victory, "The "+t.Name+" falls!")}
}

// giveSounds adds those that the sprite has not brought along. A death sounds like what it leaves.
func (a *art) giveSounds(t *actor.Type) {
	a.defends = cmp.Or(a.defends, sound.Clang)
	a.alarm = cmp.Or(a.alarm, sound.Chime)
	switch {
	case t.Body == actor.PlayerBody:
		a.ends = sound.Die
	case t.Boss:
		a.ends = sound.Blast
		a.alarm = sound.BossPhase
	default:
		a.ends = cmp.Or(breakingSounds[t.Debris], sound.EnemyDeath)
	}
}

var breakingSounds = map[string]sound.Effect{
	iron: sound.ArmourBreak, "debris-glass": sound.GlassBreak, stone: sound.BlockBreak, wood: sound.BlockBreak, timber: sound.BlockBreak,
}
