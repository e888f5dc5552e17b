package bullet

import (
	"fmt"
	"slices"

	"kniferunner/internal/core/param"
	"kniferunner/internal/core/pool"
	"kniferunner/internal/room"
	"kniferunner/internal/snapshot"
	"kniferunner/physics"
)

// MaxBodies is the most bodies that a factory's pools may hold together.
const MaxBodies = param.MaxBodies

// A Factory builds bullets. It holds manufacturers by name, with a pool to each.
type Factory struct {
	factoryState
	space    *physics.World
	pools    []*Pool // They are in the order registered.
	byName   map[string]*Pool
	bullets  []*Bullet // It is indexed by their bodies' Index, and is nil for any other projectile.
	reports  reports
	cutter   cutter
	survives func(Hit) bool // It may be nil.
	defend   func(Hit) Defence

	restocks   int              // Pools have been registered, filled or cleared this often.
	renumbered snapshot.Journal // It has the numbers of the bullets that were built again.
}

// factoryState is plain data.
type factoryState struct {
	bodies   int // This many exist.
	serial   int // This many have been built.
	launches int
	aged     int // The world had taken this many steps at the last reclaim.
	played   int // This many steps of the world have had their hits worked out.
}

// reports are the lists that a manager returns. They grow as bodies are built, to
// the length of a tick in which as many end as can be expected to at once, so that they need not in play.
type reports struct {
	hits        []Hit
	hitsRead    bool // Update has returned them.
	reclaimed   []Reclaimed
	recycled    []Reclaimed // taken back in mid-tick, and not yet returned
	recalled    []Hit
	passings    []passing
	detonated   []Handle
	gathered    []Handle // circling or let fly, oldest first
	slots       []slotCount
	slashed     []Hit
	projectiles []*physics.Projectile
	listed      []*Bullet // It is for any pass that first lists the bullets that it will see to.
}

func (r *reports) reserve(bodies int) {
	const blastVictims, atOnce, shooters = 64, 512, 8
	bodies = room.AtOnce(bodies)
	r.hits = room.For(r.hits, bodies+blastVictims+cap(r.gathered))
	r.reclaimed = room.For(r.reclaimed, bodies)
	r.recycled = room.For(r.recycled, min(bodies, atOnce))
	r.recalled = room.For(r.recalled, min(bodies, atOnce+cap(r.gathered)))
	r.passings = room.For(r.passings, atOnce)
	r.slots = room.For(r.slots, shooters)
	r.detonated = room.For(r.detonated, bodies)
	r.listed = room.For(r.listed, bodies+blastVictims)
	r.projectiles = room.For(r.projectiles, bodies)
}

// NewFactory returns a factory that builds its bodies in space.
func NewFactory(space *physics.World) *Factory {
	return &Factory{space: space, byName: map[string]*Pool{}, factoryState: factoryState{played: space.Steps()}}
}

// Register gives a name to a manufacturer, and returns the name's pool.
//
// Registering a name again retunes it. Bullets in the air finish their flights as
// they were launched, unless the shape or density has changed: then the pool is
// cleared, to be filled anew.
func (f *Factory) Register(name string, m Manufacturer) (*Pool, error) {
	if err := m.Check(); err != nil {
		return nil, fmt.Errorf("bullet: %s: %w", name, err)
	}
	p := f.byName[name]
	if p == nil {
		p = &Pool{factory: f, name: name, whenFull: Grow}
		p.bullets = pool.New(p.build)
		f.pools = append(f.pools, p)
		f.byName[name] = p
	} else if m.def() != p.maker.def() {
		p.Clear()
	}
	f.restocks++
	m.homingTurn = physics.Heading(m.Flight.mostTurn())
	p.maker = &m
	if !p.hasGuidance && (m.guides() || m.Flight.Pierce > 0) {
		p.hasGuidance = true
		for _, b := range p.bodies {
			b.memory = p.newMemory()
		}
	}
	p.size = m.Shape.Size()
	p.reserve(f.bodies)
	return p, nil
}

// Pool returns the pool of a name, or nil if it is not registered.
func (f *Factory) Pool(name string) *Pool { return f.byName[name] }

// Pools returns every pool, in the order registered. The slice is the factory's own.
func (f *Factory) Pools() []*Pool { return f.pools }

// build makes one more body for a pool. It is the only place where a bullet is born.
func (p *Pool) build() (*Bullet, error) {
	f := p.factory
	if f.bodies >= MaxBodies {
		return nil, ErrFull
	}
	if p.bullets.Built() < len(p.bodies) {
		return p.buildAgain(), nil
	}
	body, err := f.space.NewProjectile(p.maker.def())
	if err != nil {
		return nil, fmt.Errorf("bullet: %s: %w", p.name, err)
	}
	b := &Bullet{body: body, pool: p, number: f.serial, memory: p.newMemory()}
	f.serial++
	f.bodies++
	for len(f.bullets) <= body.Index() {
		f.bullets = append(f.bullets, nil)
	}
	f.bullets[body.Index()] = b
	p.bodies = append(p.bodies, b)
	p.reviews = append(p.reviews, never)
	p.reserve(f.bodies)
	return b, nil
}

func (p *Pool) newMemory() *memory {
	if p.hasGuidance {
		return new(memory)
	}
	return &p.blank
}

// buildAgain takes up a bullet that the pool grew after a snapshot which has since been
// restored. It is numbered and ordered as a new one would be, so play cannot tell.
func (p *Pool) buildAgain() *Bullet {
	f, b := p.factory, p.bodies[p.bullets.Built()]
	f.renumbered.Set(&b.number, f.serial)
	b.body.MakeNewest()
	f.serial++
	f.bodies++
	return b
}

// bulletOf returns nil for a projectile that the factory did not build, or has destroyed.
func (f *Factory) bulletOf(body *physics.Projectile) *Bullet {
	if i := body.Index(); i < len(f.bullets) && f.bullets[i] != nil && f.bullets[i].body == body {
		return f.bullets[i]
	}
	return nil
}

// Reserve takes at once the memory that so many more bodies will need in play. Before
// several large pools are filled, that is quicker than when each takes its own.
func (f *Factory) Reserve(bodies int) {
	bodies = min(max(bodies, 0), MaxBodies-f.bodies)
	f.space.Reserve(bodies)
	f.bullets = slices.Grow(f.bullets, bodies)
	for _, p := range f.pools {
		p.reserve(f.bodies + bodies)
	}
}

// reserve takes the memory that the pool's bullets may need in play, with so many bodies in all pools.
func (p *Pool) reserve(bodies int) {
	f, flight := p.factory, &p.maker.Flight
	f.reports.gathered = room.For(f.reports.gathered, MostGathered(flight.Gather))
	f.reports.reserve(bodies)
	if flight.Chain > 0 || flight.Pull != 0 {
		const arcsAndPulls = 512
		f.reports.hits = room.For(f.reports.hits, room.AtOnce(bodies)+arcsAndPulls)
	}
	if flight.Fragile {
		const inOneSlash = 512
		f.reports.slashed = room.For(f.reports.slashed, inOneSlash)
	}
	f.cutter.reserve(bodies, flight.Fragile || flight.Parry)
	if flight.Stick > 0 || flight.Cling > 0 || flight.Return {
		const passingsEach = 4
		p.held = room.For(p.held, p.bullets.Built()+1)
		f.reports.passings = room.For(f.reports.passings, passingsEach*bodies)
	}
}
