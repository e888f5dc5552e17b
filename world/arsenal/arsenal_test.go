package arsenal_test

import (
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"kniferunner/bullet"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/core/hash"
	"kniferunner/internal/test/garbage"
	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world/arsenal"
)

const (
	targets physics.Layers = 2 << iota
	ourShots
	theirShots
)

const aimed = `<bulletml><action label="top"><fire><speed>4</speed><bullet/></fire></action></bulletml>`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// An alley has a shooter at its origin, a crate 6 m on, a wooden wall at 12 m, and a
// second shooter who fires back.
type alley struct {
	arms         *arsenal.Arsenal
	hero, crate  *physics.Body
	ours, theirs weapon.Gun
	seen         hash.Sum
}

func plain(name string) weapon.Weapon {
	return weapon.Weapon{Name: name, Kind: "knife", Delay: 200 * time.Millisecond, Speed: 20, Damage: 10, Lifetime: time.Second}
}

func newAlley(ours, theirs weapon.Weapon, more ...weapon.Weapon) *alley {
	space := must(physics.NewWorld(physics.WorldDef{Gravity: physics.Vec{Y: -10}}))
	loose := physics.BodyDef{Motion: physics.Dynamic, Weightless: true, Shape: physics.Box(1, 1)}
	a := &alley{hero: must(space.NewBody(loose))}
	loose.Position, loose.Layer = physics.Vec{X: 6, Y: 0.3}, targets
	a.crate = must(space.NewBody(loose))
	loose.Position.Y = 7.2 // Only an arc or a pull reaches this one.
	must(space.NewBody(loose))
	must(space.NewBody(physics.BodyDef{Position: physics.Vec{X: 12}, Shape: physics.Box(1, 30), Terrain: true})).Material = physics.Wood
	a.arms = must(arsenal.New(space, arsenal.Def{
		Weapons: append(more, ours, theirs),
		Kinds:   map[string]bullet.Manufacturer{"lob": bullet.Spear()},
		Sides:   []bullet.Shot{{Layer: ourShots, Seeks: targets, Cuts: theirShots}, {Layer: theirShots, Ignores: physics.AllLayers, Cuts: ourShots}},
	}))
	a.ours.Weapon, a.theirs.Weapon = a.arms.Weapon(ours.Name), a.arms.Weapon(theirs.Name)
	return a
}

// play pulls both triggers, with pauses, and keeps a hash of all that happens.
func (a *alley) play(ticks int) {
	for tick := range ticks {
		if tick%60 < 30 {
			a.ours.Request()
			a.theirs.Request()
		}
		a.arms.Update(&a.ours, weapon.Shooter{Radius: 0.5, Aim: physics.Vec{X: 1}, Velocity: physics.Vec{X: 1}}, 0, a.hero)
		a.arms.Update(&a.theirs, weapon.Shooter{Centre: physics.Vec{X: 4}, Aim: physics.Vec{X: -1}}, 1, nil)
		for _, hit := range must(a.arms.Step()) {
			a.seen.Floats(float64(hit.Effect), hit.Damage)
			if hit.Effect == bullet.Struck && hit.Target == a.crate { // It has many lives.
				a.arms.Killed(hit)
			}
		}
		a.arms.Bullets().Reclaim(physics.RectAt(physics.Vec{}, physics.Vec{X: 1000, Y: 1000}))
		for b := range a.arms.Bullets().All {
			a.seen.Vecs(b.Position())
		}
		a.seen.Vecs(a.hero.Position(), a.crate.Position())
	}
}

// The fields are those of the struct itself, so a new one fails here until it does something.
func TestEveryFieldOfAWeaponChangesWhatHappens(t *testing.T) {
	// Some fields mean something only beside others.
	beside := []func(ours, theirs *weapon.Weapon){
		func(_, _ *weapon.Weapon) {},
		func(w, _ *weapon.Weapon) { w.Count, w.Angle, w.Wave = 2, 20, 1 },
		func(w, _ *weapon.Weapon) { w.Angle, w.Bounces = 20, 1 },
		func(w, _ *weapon.Weapon) { w.Angle = 20 },
		func(w, _ *weapon.Weapon) { w.Pool, w.Lifetime, w.Speed = 1, time.Second/2, 5 },
		func(_, theirs *weapon.Weapon) { theirs.Parry = true },
		func(_, theirs *weapon.Weapon) { theirs.Fragile = true },
		func(w, _ *weapon.Weapon) { w.Kind = "lob" },
		func(w, _ *weapon.Weapon) { w.Return, w.Pull, w.Impact = true, 5, "burst" },
	}
	happens := func(setting func(_, _ *weapon.Weapon), change func(reflect.Value)) hash.Sum {
		ours, theirs := plain("ours"), plain("theirs")
		setting(&ours, &theirs)
		change(reflect.ValueOf(&ours).Elem())
		a := newAlley(ours, theirs, plain("burst"))
		a.play(90)
		a.seen.Ints(a.arms.Bullets().Counts().Built)
		a.seen.Text(a.ours.Weapon.Sprite) // which only the caller can draw
		return a.seen
	}
	values := map[string]any{
		"Kind": "ball", "Sprite": "star", "Impact": "burst", "OnExpire": "burst", "WhenFull": "refuse",
		"OnKill": "burst", "OnCatch": "burst", "Trail": "burst", "Emit": "up",
		"Pattern": weapon.Pattern{Text: aimed}, "Inherit": 0.5, "Rebound": 0.5,
	}
	for field := range reflect.TypeFor[weapon.Weapon]().Fields() {
		if slices.Contains([]string{"Name", "Dash", "Burn", "Chill", "Duration"}, field.Name) { // Only package world has health and a player.
			continue
		}
		change := func(w reflect.Value) {
			switch v := w.FieldByName(field.Name); {
			case values[field.Name] != nil:
				v.Set(reflect.ValueOf(values[field.Name]))
			case v.CanFloat():
				v.SetFloat(7)
			case v.Kind() == reflect.Bool:
				v.SetBool(true)
			case v.Kind() == reflect.Int:
				v.SetInt(4)
			case v.Kind() == reflect.Int64:
				v.SetInt(int64(time.Second / 3))
			}
		}
		matters := false
		for _, setting := range beside {
			matters = matters || happens(setting, change) != happens(setting, func(reflect.Value) {})
		}
		if !matters {
			t.Errorf("%s is ignored", field.Name)
		}
	}
}

func TestNoBuiltInWeaponBuildsABodyOrMakesGarbageInPlay(t *testing.T) {
	all := tuning.Builtin()
	var alleys []*alley
	for _, w := range all {
		if chain := weapon.Chain(w, all); w.Pool == 0 && (w.Pattern.Name == "" || w.Pattern.Name == "petals") {
			alleys = append(alleys, newAlley(w, plain("theirs"), chain[1:]...))
		}
	}
	made := garbage.Count(func() {
		for _, a := range alleys {
			a.play(400)
		}
	})
	if made.Ours != 0 {
		t.Errorf("garbage is made at %v", made.Where)
	}
	for _, a := range alleys {
		if c := a.arms.Bullets().Counts(); c.Late != 0 {
			t.Errorf("%s: %+v", a.ours.Weapon.Name, c)
		}
	}
}

func TestAPoolHasRoomForEachGun(t *testing.T) {
	space := must(physics.NewWorld(physics.WorldDef{}))
	arms := must(arsenal.New(space, arsenal.Def{Weapons: []weapon.Weapon{plain("a")}, Guns: map[string]int{"a": 4}}))
	// A life of 1 s holds six shots that are 0.2 s apart.
	if built := arms.Bullets().Counts().Built; built != 4*6 {
		t.Errorf("%d bodies", built)
	}
}

func TestPatternsAndLocksAimAtWhatTheirSideSeeks(t *testing.T) {
	patterned, locking := plain("ours"), plain("ours")
	patterned.Pattern.Text, locking.LockOn = aimed, 10
	for _, w := range []weapon.Weapon{patterned, locking} {
		a := newAlley(w, plain("theirs"))
		if err := a.crate.Place(physics.Vec{X: 0.6, Y: 8}, 0); err != nil {
			t.Fatal(err)
		}
		a.play(2)
		var heading float64
		for b := range a.arms.Bullets().All {
			if b.Identity().Tag == 0 {
				heading = b.Velocity().Angle()
			}
		}
		if math.Abs(heading-math.Pi/2) > 0.1 {
			t.Errorf("%+v flies at %v", w, heading)
		}
	}
}

func TestStoppedPatternsFireNoMore(t *testing.T) {
	w := plain("ours")
	w.Delay, w.Pattern.Text = time.Minute, strings.Replace(aimed, "<fire>", "<wait>5</wait><fire>", 1)
	for stop, want := range map[bool]int{false: 2, true: 1} { // one is the other side's
		a := newAlley(w, plain("theirs"))
		a.play(2)
		if stop {
			a.arms.StopPatterns()
		}
		a.play(8)
		if a.arms.Bullets().Counts().Fired != want {
			t.Errorf("stopped %v: %+v", stop, a.arms.Bullets().Counts())
		}
	}
}

func TestMisuseIsAnErrorThatSaysWhy(t *testing.T) {
	build := func(change func(*arsenal.Def, *weapon.Weapon)) error {
		def := arsenal.Def{Weapons: []weapon.Weapon{plain("a"), plain("b")}}
		change(&def, &def.Weapons[0])
		_, err := arsenal.New(must(physics.NewWorld(physics.WorldDef{})), def)
		return err
	}
	fire := func(w *weapon.Weapon, from physics.Vec, side int) error {
		a := newAlley(plain("ours"), plain("theirs"))
		if w != nil {
			a.ours.Weapon = w
		}
		a.ours.Request()
		a.arms.Update(&a.ours, weapon.Shooter{Centre: from}, side, nil)
		_, err := a.arms.Step()
		if _, again := a.arms.Step(); again != nil {
			return errors.New("the fault is told twice")
		}
		return err
	}
	_, noWorld := arsenal.New(nil, arsenal.Def{Weapons: []weapon.Weapon{plain("a")}})
	arms := newAlley(plain("ours"), plain("theirs")).arms
	misnamed := weapon.Gun{Weapon: arms.Weapon("our")}
	misnamed.Request()
	arms.Update(&misnamed, weapon.Shooter{}, 0, nil)
	_, noWeapon := arms.Step()
	for want, err := range map[string]error{
		"there is no world":         noWorld,
		"with no weapon":            noWeapon,
		"there are -2 guns":         build(func(d *arsenal.Def, _ *weapon.Weapon) { d.Guns = map[string]int{"a": -2} }),
		"or be added to Kinds":      build(func(_ *arsenal.Def, w *weapon.Weapon) { w.Kind = "disc" }),
		`a.kind is "disc"`:          build(func(_ *arsenal.Def, w *weapon.Weapon) { w.Kind = "disc" }),
		"the weapon a: lifetime":    build(func(_ *arsenal.Def, w *weapon.Weapon) { w.Lifetime = 0 }),
		"a.impact makes a loop":     build(func(_ *arsenal.Def, w *weapon.Weapon) { w.Impact = "a" }),
		"the weapon a: p.xml:1":     build(func(_ *arsenal.Def, w *weapon.Weapon) { w.Pattern = weapon.Pattern{Name: "p.xml", Text: "<bulletml"} }),
		`two weapons are named "b"`: build(func(_ *arsenal.Def, w *weapon.Weapon) { w.Name = "b" }),
		`guns for the weapon "c"`:   build(func(d *arsenal.Def, _ *weapon.Weapon) { d.Guns = map[string]int{"c": 2} }),
		"a.pool needs":              build(func(d *arsenal.Def, _ *weapon.Weapon) { d.Guns = map[string]int{"a": math.MaxInt} }),
		"the weapon a: ": build(func(d *arsenal.Def, w *weapon.Weapon) {
			d.Kinds, w.Size = map[string]bullet.Manufacturer{"knife": {}}, 1
		}),
		"did not come from":    fire(new(plain("ours")), physics.Vec{}, 0),
		"the sides are 0 to 1": fire(nil, physics.Vec{}, 2),
		"NaN":                  fire(nil, physics.Vec{X: math.NaN()}, 0),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
