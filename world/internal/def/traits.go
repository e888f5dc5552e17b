package def

// Traits are what things of a class are like. Code that asks about them, and not about classes,
// needs no change for a new kind of thing.
type Traits struct {
	Solid   bool // It is in the way, and can be stood on.
	Loose   bool // It falls, tumbles and can be pushed.
	Jointed bool // It is a frame that holds moving parts.
	Part    bool // It is one of those parts, and a level cannot place it.
	Shaped  bool // It takes the shape and rotation that it is drawn with.
	Travels bool // It can go back and forth on a path.
	Door    bool // It opens on a signal.
	Link    bool // It ties other things together.
	Signals bool // It turns a signal on.
	Button  bool // It does that when a bullet hits it.
	Strung  bool // It is drawn as a line, which is its Path.
	Throws  bool // It throws what comes near.

	Harmful bool // Touching it hurts.
	Enemy   bool // It hunts the player.
	Walks   bool
	Flies   bool
	Leaps   bool // It jumps at a player in sight, over gaps and up steps.
	Hangs   bool // It stays in the air where it was placed.
	Charges bool // It runs along the ground, the way that it faced in its windup.
	Defends bool // It keeps off a plain throw, unless it is stunned.
	Parries bool // It defends one side at a time.
	Shields bool // It gives armour to the enemies near it.
	Shoots  bool // It does so even if its level gives it no weapon.
	Staged  bool // It is a boss that fights by stances, and that held fire does not beat.
	Boss    bool // Its fight is an event of its own.

	Pickup   bool // The player takes it by touching it.
	Treasure bool // It is a pickup to count.
	Secret   bool // It is a pickup to find.
	Heals    bool
	Arms     bool // It gives a weapon.
	Readable bool
	Respawn  bool // The player comes back to it after dying.
	Goal     bool // Reaching it wins the level.

	Hidden  bool // It is an actor with nothing to see.
	Region  bool // It only marks an area, and is never an actor.
	Advises bool // It is a hint for the autopilot.
	Endless bool // It makes its level endless.
}
