package world

// Traits are what things of a class are like. Code that asks about them, and not
// about classes, needs no change for a new kind of thing.
type Traits struct {
	Solid   bool // it is in the way, and can be stood on
	Loose   bool // it falls, tumbles and can be pushed
	Jointed bool // it is a frame that holds moving parts
	Part    bool // it is one of those, and a level cannot place it
	Shaped  bool // it takes the shape and rotation that it is drawn with
	Travels bool // it can go to and fro on a path
	Door    bool // it opens on a signal
	Link    bool // it ties other things together
	Signals bool // it turns a signal on
	Button  bool // it does that when a bullet hits it
	Strung  bool // it is drawn as a line, which is its Path
	Throws  bool // it throws what comes near

	Harmful bool // to touch
	Enemy   bool // it hunts the player
	Walks   bool
	Flies   bool
	Leaps   bool // at a player in sight, over gaps and up steps
	Hangs   bool // in the air, where it was placed
	Charges bool // along the ground, the way that it faced while poised
	Defends bool // against a plain throw, unless it is dazed
	Parries bool // to one side at a time
	Shoots  bool // even if its level gives it no weapon
	Staged  bool // it is a boss that fights by stances, and that held fire does not beat
	Boss    bool // its fight is an event of its own

	Pickup   bool // the player takes it by touching it
	Treasure bool // it is a pickup to count
	Secret   bool // it is a pickup to find
	Heals    bool
	Arms     bool // it gives a weapon
	Readable bool
	Respawn  bool // the player comes back to it after dying
	Goal     bool // reaching it wins the level

	Hidden  bool // it is an actor with nothing to see
	Region  bool // it only marks an area, and is never an actor
	Advises bool // the autopilot
	Endless bool // it makes its level endless
}
