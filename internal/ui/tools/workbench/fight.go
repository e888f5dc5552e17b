package workbench

import (
	"kniferunner/physics"
	"kniferunner/world"
)

// A fight measures the player against the range's target, with all that it has spawned.
type fight struct {
	health    float64 // They have this much left between them.
	timing    bool    // It has been watched since the target appeared.
	firstShot int     // This is a tick.
	now, last kill
}

// A kill is what it took, from the first shot at a target until nothing of it was left.
type kill struct {
	seconds float64
	shots   int
	lost    float64 // This is the player's health.
}

// reset forgets the figures. A target that has been shot at is not timed.
func (f *fight) reset() { *f = fight{health: f.health, timing: f.timing && f.now.shots == 0} }

// rewound takes in that the world has gone back, perhaps to the middle of a fight, which is then not timed.
func (f *fight) rewound(w *world.World) { *f = fight{health: enemiesHealth(w)} }

func enemiesHealth(w *world.World) (health float64) {
	for a := range w.Actors {
		if a.Traits.Enemy {
			health += a.Health
		}
	}
	return health
}

func (f *fight) observe(w *world.World) {
	before := f.health
	f.health = enemiesHealth(w)
	for _, e := range w.Events() {
		switch e.Kind {
		case world.Restarted:
			before = 0
			f.timing = false
		case world.Hurt:
			f.now.lost += e.Amount
		default:
		}
	}
	if before == 0 && f.health > 0 {
		f.timing = true
		f.now = kill{}
	}
	if f.timing {
		f.time(w)
	}
}

func (f *fight) time(w *world.World) {
	if w.Player().SinceFired == 0 {
		if f.now.shots == 0 {
			f.firstShot = w.Tick()
		}
		f.now.shots++
	}
	if f.health == 0 {
		f.now.seconds = float64(w.Tick()-f.firstShot+1) * physics.Tick // A bullet moves in the tick of its launch too.
		f.last = f.now
		f.timing = false
	}
}
