package def

// Stakes are what a level means for a life that goes on from one level to the next.
type Stakes struct {
	Wounds float64 // The player begins this many points short of full health, and with at least one.
	// FallDamage is what it costs to fall into a pit, be crushed or be left behind. A player who
	// survives that is set down on safe ground. With 0, each of those kills. No blow from a heavy
	// thing takes more.
	FallDamage float64
}
