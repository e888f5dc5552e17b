package world

import (
	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world/internal/mind"
)

// kinds lists every kind of thing, in the manual's order. Each is described by a
// file of its own, kind_NAME.go.
var kinds = []*kind{
	&playerKind,
	&exitKind,
	&platformKind,
	&crateKind,
	&dummyKind,
	&breakableKind,
	&gateKind,
	&seesawKind,
	&bridgeKind,
	&plankKind,
	&spikesKind,
	&checkpointKind,
	&signKind,
	&coinKind,
	&secretKind,
	&healthKind,
	&weaponKind,
	&walkerKind,
	&jumperKind,
	&flyerKind,
	&turretKind,
	&guardKind,
	&beetleKind,
	&chargerKind,
	&batterKind,
	&weaverKind,
	&bossKind,
	&scarecrowKind,
	&borerKind,
	&sovereignKind,
	&waveKind,
	&pieceKind,
	&ropeKind,
	&pinKind,
	&barrelKind,
	&springKind,
	&switchKind,
	&plateKind,
	&triggerKind,
	&hintKind,
}

// A kind is the rules that all things of one class share.
type kind struct {
	class      Class
	help       string // for the manual
	traits     Traits
	properties []*Property

	size     physics.Vec // unless resizes is set and the thing's area gives one
	resizes  bool
	centred  bool    // a point marks its middle, and not its feet
	health   float64 // 0 if bullets cannot destroy it
	sting    float64 // damage to a player who touches it
	fused    bool    // with no health left it stays, until its own rules destroy it
	weighs   bool    // what rests on it
	respawns bool    // a retry brings it back, even if it was used up

	gait       gait // of an enemy
	warns      bool // it is Alarmed whenever it becomes poised
	weapons    []string
	behaviours []mind.Behaviour
	stances    []stanceDef      // of a boss that has those instead
	material   physics.Material // of an enemy that is always of one

	// Any of these may be nil.
	check     func(*Thing) error                       // refuses a thing that could not be played
	warn      func(*World, *blueprint) error           // of one that will not do what its maker meant
	body      func(prefab) physics.BodyDef             // without it, the thing is only an area
	tiedBody  func(prefab) physics.BodyDef             // in place of that, if it is on a rope or a pin
	build     func(*World, *entity, prefab) error      // adds parts to that body
	touched   func(*World, *entity)                    // in each tick, to see where the player is
	defend    func(*entity, bullet.Hit) bullet.Defence // from the player's bullets and their blasts
	bumped    func(*World, *entity, bump)
	shot      func(*World, *entity)              // by anyone's bullet or blast
	act       func(w *World, e *entity, on bool) // in each tick; on is whether its signals hold
	link      func(*World, *entity) error        // ties it to the other parts of its machine, at load
	entered   func(*World, *entity)              // it has come into play as the level placed it
	destroyed func(*World, *entity)              // by damage
}

var kindOf = func() map[Class]*kind {
	byClass := map[Class]*kind{}
	for _, k := range kinds {
		byClass[k.class] = k
	}
	return byClass
}()

// A Class says what a [Thing] is. Its value is the class's name in Tiled.
type Class string

// Classes lists every class.
func Classes() []Class {
	var classes []Class
	for _, k := range kinds {
		if !k.traits.Part {
			classes = append(classes, k.class)
		}
	}
	return classes
}

// Help says what things of the class are, as the manual does.
func (c Class) Help() string { return c.kind().help }

// Properties lists what a level can say about a thing of the class.
func (c Class) Properties() []Property { return copyOf(c.kind().properties) }

// Traits returns what things of the class are like.
func (c Class) Traits() Traits { return c.kind().traits }

// Size returns that of a thing of the class which is placed as a point, in metres.
func (c Class) Size() physics.Vec { return c.kind().size }

// Health returns the points that a thing of the class has unless its level gives others,
// or 0 if bullets cannot destroy it.
func (c Class) Health() float64 { return c.kind().health }

// Enemy reports whether things of the class hunt the player.
func (c Class) Enemy() bool { return c.Traits().Enemy }

var unknownKind kind

func (c Class) kind() *kind {
	if k := kindOf[c]; k != nil {
		return k
	}
	return &unknownKind
}
