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

// AppendBullets adds a pool's live bullets to a list. It makes room for all of the pool's
// bodies at once, so that a reused list does not grow in play.
func AppendBullets(list []Bullet, pool *bullet.Pool) []Bullet {
	list = slices.Grow(list, pool.Counts().Built)
	var batch [256]*bullet.Bullet
	count := 0
	for b := range pool.All {
		batch[count] = b
		count++
		if count == len(batch) {
			list = appendBatch(list, batch[:])
			count = 0
		}
	}
	return appendBatch(list, batch[:count])
}

// appendBatch spends most of its time waiting for memory. So each pointer is followed in
// a loop of its own, short enough for the processor to wait for many at once.
func appendBatch(list []Bullet, batch []*bullet.Bullet) []Bullet {
	first := len(list)
	list = list[:first+len(batch)]
	seen := list[first:]
	for i, b := range batch {
		id, to := b.Identity(), &seen[i]
		to.Age = int32(b.Age())
		to.Body = int32(id.Body)
		to.State = b.State()
		to.Hostile = world.Hostile(id)
		to.Gathered = b.Gathered()
	}
	for i, b := range batch {
		body, to := b.Body(), &seen[i]
		to.Position = body.Position()
		to.Velocity = body.Velocity()
		to.Angle = body.Angle()
		to.Ledge = false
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
