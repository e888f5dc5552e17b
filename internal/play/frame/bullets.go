package frame

import (
	"slices"

	"kniferunner/bullet"
	"kniferunner/physics"
	"kniferunner/world"
)

// A Bullet is what can be seen of one. It is small, as a frame may hold thousands.
type Bullet struct {
	Position physics.Vec
	Velocity physics.Vec // A stuck bullet has that of what it is stuck in.
	Angle    float64
	Age      int32 // ticks in its present state
	Body     int32 // numbers its box2d body, as an event's does
	State    bullet.State
	Hostile  bool
	Gathered bool // It was an enemy's, and is now the player's.
	Ledge    bool // It is stuck, and can be stood on.
}

// A BulletReader takes a pool's bullets for frame after frame. The zero BulletReader is ready to use.
type BulletReader struct {
	watcher bullet.Watcher
	list    []Bullet
}

// Read returns a pool's live bullets, which hold until the next call. It makes room for all
// of the pool's bodies at once, so that the list does not grow in play.
func (r *BulletReader) Read(pool *bullet.Pool) []Bullet {
	counts := pool.Counts()
	r.list = slices.Grow(r.list[:0], counts.Built)
	list, next := r.list[:counts.Live], 0
	for seen, age := range r.watcher.Look(pool) {
		to, body := &list[next], seen.Body
		next++
		to.Age = int32(age)
		to.Body = seen.Number
		to.State = seen.State
		to.Hostile = world.Hostile(bullet.Identity{Tag: seen.Tag})
		to.Gathered = seen.Gathered
		to.Ledge = false
		to.Position = body.Position()
		to.Angle = body.Angle()
		to.Velocity = body.Velocity()
		if to.State == bullet.Stuck {
			to.Ledge = body.IsLedge()
			to.Velocity = hostVelocity(body)
		}
	}
	return list
}

func hostVelocity(stuck *physics.Projectile) physics.Vec {
	if host := stuck.Host(); host != nil {
		return host.VelocityAt(stuck.Position())
	}
	return physics.Vec{}
}
