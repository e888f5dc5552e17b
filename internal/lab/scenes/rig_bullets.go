package scenes

import "kniferunner/bullet"

// pool registers a kind of bullet, and builds some bodies for it. More are built if they are needed.
func (r *rig) pool(kind bullet.Manufacturer, size int) *bullet.Pool {
	return r.namedPool("scene", kind, size, bullet.Grow)
}

func (r *rig) namedPool(name string, kind bullet.Manufacturer, size int, whenFull bullet.WhenFull) *bullet.Pool {
	r.outlines[name] = outlineOf(kind.Shape)
	pool := must(r.factory.Register(name, kind))
	r.note(pool.Fill(size, whenFull))
	return pool
}

func (r *rig) throw(pool *bullet.Pool, shot bullet.Shot) {
	_, err := r.bullets.Launch(pool.Name(), shot)
	r.note(err)
}

// throwOne launches the only bullet of a scene.
func (r *rig) throwOne(kind bullet.Manufacturer, shot bullet.Shot) *bullet.Bullet {
	return must(r.bullets.Launch(r.pool(kind, 1).Name(), shot)).Bullet()
}

// repeat does something a number of times, some ticks apart, from the first tick on.
func (r *rig) repeat(times, apart int, do func(i int)) {
	r.script = func(tick int) {
		if tick%apart == 0 && tick/apart < times {
			do(tick / apart)
		}
	}
}
