package physics

// SetVelocity changes the projectile's course. One that is stuck keeps to its host.
func (p *Projectile) SetVelocity(v Vec) error {
	if err := checkVelocity(v); err != nil || p.stuck {
		return err
	}
	p.deflected = true
	p.setVelocity(v)
	return nil
}

// Steer is [Projectile.SetVelocity] that also keeps the projectile pointing along its
// path, to within 7°.
func (p *Projectile) Steer(v Vec) error {
	// Turning a body costs more than all the rest, so it waits until the cosine between
	// the body and its path is under this, which is a pixel at the tip of a knife.
	const aligned = 0.9925
	if err := p.SetVelocity(v); err != nil || p.stuck || v.Dot(p.heading) >= aligned*v.Len() {
		return err
	}
	return p.Face(v)
}

// Face turns the projectile on the spot, to point along a direction of any length but zero.
func (p *Projectile) Face(direction Vec) error {
	angle, heading := direction.Angle(), direction.Unit()
	if !p.flying || !p.swept || !(heading.Dot(heading) > 0) {
		return p.Place(p.at, angle)
	}
	p.angle = angle
	p.heading = heading
	setRotation(p.b2, p.angle, p.heading)
	if !p.steered {
		before := p.bounds
		p.measure()
		p.keepRoom(before)
	}
	return nil
}

// Place moves and turns the projectile at once, touching nothing on the way.
func (p *Projectile) Place(position Vec, angle float64) error {
	if p.destroyed {
		return errDestroyed
	}
	if err := checkPose(position, angle); err != nil {
		return err
	}
	previous := p.PreviousPosition()
	if w := p.world; w.swept == nil {
		w.teleport(p.b2, position, angle)
		p.at = position
		p.angle = angle
		p.heading = Heading(angle)
	} else if p.flying {
		before := p.bounds
		p.pose(position, angle)
		w.swept.note(p)
		p.keepRoom(before)
	}
	setPrevious(p.b2, previous)
	return nil
}

func (p *Projectile) pose(position Vec, angle float64) {
	if angle != p.angle {
		p.heading = Heading(angle)
	}
	p.at = position
	p.angle = angle
	setPose(p.b2, position, angle, p.heading)
	p.measure()
}

func (p *Projectile) measure() {
	if p.steered {
		p.bounds = Rect{}.Grow(p.model.reach + skin) // which holds however it is turned
	} else {
		p.bounds = p.model.shape.bounds(p.heading).Grow(skin)
	}
}
