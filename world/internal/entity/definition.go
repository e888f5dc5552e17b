package entity

import (
	"cmp"

	"kniferunner/physics"
	"kniferunner/world/actor"
	"kniferunner/world/internal/ai"
	"kniferunner/world/internal/def"
	"kniferunner/world/internal/signal"
)

// A Definition is what a thing needs to come into play. It does not change after the load.
type Definition struct {
	Thing  *def.Thing
	Index  int         // It is the thing's index in the level, or else its parent's.
	Parent *Definition // This one spawns it. It is nil for a thing that the level places.
	Prefab

	StartArea  physics.Rect
	StartAngle float64
	Route      *Route       // It may be nil.
	Sweep      physics.Rect // The thing covers this as it travels.

	Mistake error // It says why a link holds nothing, or is nil.
}

// Define returns a definition for each of a level's things, and after those for all that they may spawn.
func Define(level *def.Level, classes *def.Catalogue, behaviourOf func(*def.Kind) *Behaviour) ([]*Definition, error) {
	f := definer{classes: classes, behaviourOf: behaviourOf, behaviours: map[*def.Kind]*Behaviour{}, spawns: map[*def.Kind][]actor.Spawn{}, outlines: outlines{}}
	for i := range level.Things {
		if _, err := f.define(&level.Things[i], i); err != nil {
			return nil, def.Errorf(&level.Things[i], "%w", err)
		}
	}
	placed := f.definitions
	for _, d := range placed {
		if err := f.addBrood(d); err != nil {
			return nil, def.Errorf(d.Thing, "%w", err)
		}
	}
	return f.definitions, checkHeaps(placed)
}

// A definer works out each kind's behaviour, spawns and outlines only once.
type definer struct {
	classes     *def.Catalogue
	behaviourOf func(*def.Kind) *Behaviour
	behaviours  map[*def.Kind]*Behaviour
	spawns      map[*def.Kind][]actor.Spawn
	outlines    outlines
	definitions []*Definition
}

func (f *definer) define(t *def.Thing, index int) (*Definition, error) {
	k, err := f.classes.KindOf(t)
	if err != nil {
		return nil, err
	}
	if f.behaviours[k] == nil {
		f.behaviours[k] = f.behaviourOf(k)
		if k.Type != nil {
			f.spawns[k] = k.Type.Spawns()
		}
	}
	d := newDefinition(t, index, k, f.behaviours[k])
	if err := d.takeForm(f.outlines); err != nil {
		return nil, err
	}
	d.takeRoute()
	f.definitions = append(f.definitions, d)
	return d, nil
}

func newDefinition(t *def.Thing, index int, k *def.Kind, b *Behaviour) *Definition {
	area := k.AreaOf(t)
	d := &Definition{Thing: t, Index: index, StartArea: area, Sweep: area}
	d.Kind = k
	d.Behaviour = b
	d.Size = physics.Vec{X: def.Rounded(area.Size().X), Y: def.Rounded(area.Size().Y)}
	d.OneWay = t.OneWay && k.Takes(&def.OneWayProperty)
	if k.Takes(&def.MassProperty) && k.Traits.Solid {
		d.Mass = t.Mass
	}
	return d
}

func (d *Definition) takeForm(known outlines) (err error) {
	if d.Thing.Form == nil || !d.Is().Shaped {
		return nil
	}
	f := *d.Thing.Form
	if len(f.Polygons) == 0 {
		f.Size = physics.Vec{X: max(def.Rounded(f.Size.X), def.MinThingSize), Y: max(def.Rounded(f.Size.Y), def.MinThingSize)}
		d.Size = f.Size
		d.StartAngle = f.Angle
	}
	d.Outline, err = known.of(f)
	return err
}

// Is returns the traits of the thing's class.
func (d *Definition) Is() *def.Traits { return &d.Kind.Traits }

// Class returns that class.
func (d *Definition) Class() def.Class { return d.Kind.Class }

// FullHealth returns the points that the thing begins with, or 0 if bullets cannot destroy it.
func (d *Definition) FullHealth() float64 {
	if d.Kind.Health == 0 {
		return 0
	}
	return cmp.Or(d.Thing.Health, d.Kind.Health)
}

// StaysOpen reports whether the thing is a door that never closes once it has opened.
func (d *Definition) StaysOpen() bool { return d.Is().Door && d.Thing.When == "" }

// Movable reports whether a rope or a pin could move the thing.
func (d *Definition) Movable() bool {
	return d.Is().Loose || d.Is().Jointed || d.Behaviour.TiedBody != nil
}

// WeaponOf names the weapon in one of an enemy's guns. The level may choose its own weapon.
func (d *Definition) WeaponOf(gun int) string {
	if name := d.Kind.Guns[gun]; name != ai.OwnWeapon {
		return name
	}
	return cmp.Or(d.Thing.Weapon, d.Kind.Type.Weapon)
}

// TiePoints returns where a link takes hold: at both ends of its line, or at its middle.
func (d *Definition) TiePoints() []physics.Vec {
	if line := d.Thing.Path; d.Is().Strung {
		return []physics.Vec{line.Points[0], line.Points[len(line.Points)-1]}
	}
	return []physics.Vec{d.StartArea.Centre()}
}

// StartsOn reports whether the thing's true shape meets a rectangle, where the level places it.
func (d *Definition) StartsOn(r physics.Rect) bool {
	start := def.Pose{Position: d.StartArea.Centre(), Angle: d.StartAngle}
	return d.StartArea.Overlaps(r) && (d.Outline == nil || overlap(d.Outline.Parts, start, r))
}

// NewBoard returns a board for the signals of some things.
func NewBoard(definitions []*Definition) *signal.Board {
	nodes := make([]signal.Node, len(definitions))
	for i, d := range definitions {
		nodes[i] = signal.Node{Thing: d.Thing, Sweep: d.Sweep, Sets: d.Behaviour.Signals}
	}
	return signal.NewBoard(nodes)
}
