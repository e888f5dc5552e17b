package scene

import (
	"slices"
	"testing"

	"kniferunner/internal/ui/atlas"
	"kniferunner/world"
)

func TestEveryKindOfThingHasItsArt(t *testing.T) {
	sprites, err := atlas.Load()
	if err != nil {
		t.Fatal(err)
	}
	cast := NewCast(&world.Level{})
	for _, class := range append(world.Classes(), world.Plank) {
		look, is := cast.artOf(class), class.Traits()
		if look == &noArt {
			t.Errorf("%s has no row in art.go", class)
			continue
		}
		if _, ok := sprites.Sprite(look.sprite); !ok && !is.Region && !is.Hidden {
			t.Errorf("the sprite of %s is %q, which is not in assets/art", class, look.sprite)
		}
		for stance, state := range look.states {
			if _, ok := sprites.Sprite(state.sprite); !ok {
				t.Errorf("the sprite of %s, %s, is %q, which is not in assets/art", class, stance, state.sprite)
			}
		}
		for _, pose := range []string{look.poses.stunned, look.poses.windup, look.poses.striking, look.poses.moving} {
			if _, ok := sprites.Sprite(pose); !ok && pose != "" {
				t.Errorf("a pose of %s is %q, which is not in assets/art", class, pose)
			}
		}
		if is.Defends && look.defends == 0 {
			t.Errorf("%s keeps bullets off with no sound", class)
		}
		breaks := is.Loose || is.Door || is.Enemy || is.Solid && look.chips ||
			slices.ContainsFunc(class.Properties(), func(p world.Property) bool { return p.Name == "health" }) && !is.Pickup
		if _, ok := sprites.Sprite(look.debris); !ok && breaks {
			t.Errorf("the debris of %s is %q, which is not in assets/art", class, look.debris)
		}
		if (breaks && !is.Part || is.Pickup) && look.ends == 0 {
			t.Errorf("%s is taken or destroyed with no sound", class)
		}
	}
}
