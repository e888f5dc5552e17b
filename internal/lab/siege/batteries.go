package siege

import (
	"math"
	"time"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/physics"
)

const (
	fillTicks = 40 // in which the launches could fill the air
	lifetime  = 5 * time.Second
	archers   = 16 // who each may leave so many bullets stuck
	stuckEach = 8
	fanSize   = 5 // bullets to each start of the pattern
)

// fan is a pattern whose bullets all curve and gather speed for their first two seconds.
const fan = `<bulletml>
	<action label="top"><repeat><times>5</times><action>
		<fire><direction>$rand*60-30</direction><speed>2</speed><bullet><action>
			<changeDirection><direction type="relative">$rand*80-40</direction><term>120</term></changeDirection>
			<changeSpeed><speed>7</speed><term>120</term></changeSpeed>
		</action></bullet></fire>
	</action></repeat></action>
</bulletml>`

// A Battery keeps its share of one sort of bullet in the air.
type Battery struct {
	Pool   *bullet.Pool
	Sprite string

	name  string
	maker bullet.Manufacturer
	fire  func(s *Siege, name string, shots int) error
}

func batteries() []Battery {
	knife, spear, ball := bullet.Knife(), bullet.Spear(), bullet.Ball()
	with := func(m bullet.Manufacturer, f bullet.Flight) bullet.Manufacturer {
		m.Flight = f
		m.Flight.Damage = 10
		m.Flight.Lifetime = lifetime
		return m
	}
	return []Battery{
		{name: "level", Sprite: "knife", maker: knife, fire: each((*Siege).cuttingShot)},
		{name: "arcing", Sprite: "spear", fire: each((*Siege).shot),
			maker: with(spear, bullet.Flight{Speed: 35, Angle: 30, Gravity: 0.8, Knockback: 1})},
		{name: "rebounding", Sprite: "star", fire: each((*Siege).shot),
			maker: with(ball, bullet.Flight{Speed: 6, Gravity: 1, Bounces: 5, Rebound: 0.8})},
		{name: "homing", Sprite: "wasp", fire: each((*Siege).shot),
			maker: with(ball, bullet.Flight{Speed: 18, Homing: 180})},
		{name: "exploding", Sprite: "grenade", fire: each((*Siege).shot),
			maker: with(ball, bullet.Flight{Speed: 28, Angle: 20, Gravity: 0.5, Blast: 2, Knockback: 2})},
		{name: "sticking", Sprite: "dart", fire: each((*Siege).archersShot),
			maker: with(knife, bullet.Flight{Speed: 25, Gravity: 0.1, Stick: stuckEach})},
		{name: "patterned", Sprite: "diamond", maker: ball, fire: (*Siege).startFans},
		{name: "fragile", Sprite: "fragile", fire: each((*Siege).gunnersShot),
			maker: with(ball, bullet.Flight{Speed: 12, Fragile: true})},
	}
}

// arm builds every bullet that the siege will need.
func (s *Siege) arm(bullets int) error {
	factory := bullet.NewFactory(s.space)
	s.Batteries = batteries()
	s.bullets = bullet.NewManager(factory)
	s.bullets.ShieldWith(func(hit bullet.Hit) bool { return s.Things[hit.Target.Tag].health > hit.Damage })
	for i := range s.Batteries {
		b := &s.Batteries[i]
		pool, err := factory.Register(b.name, b.maker)
		if err != nil {
			return err
		}
		b.Pool = pool
		if err := pool.Fill((bullets+i)/len(s.Batteries), bullet.Refuse); err != nil {
			return err
		}
	}

	parsed, err := pattern.Parse("fan", fan)
	if err != nil {
		return err
	}
	s.patterns = pattern.NewRunner(parsed, pattern.Host{
		Launch: func(shot bullet.Shot) (bullet.Handle, error) { return s.bullets.Launch("patterned", shot) },
		Rand:   s.rng.Float64,
	})
	share := factory.Pool("patterned").Size()
	s.patterns.Reserve(share/fillTicks+1, share)
	return nil
}

// fire makes up for the bullets that have ended.
func (s *Siege) fire() error {
	for i := range s.Batteries {
		b := &s.Batteries[i]
		share := b.Pool.Size()
		if err := b.fire(s, b.name, min(share-b.Pool.Counts().Live, share/fillTicks+1)); err != nil {
			return err
		}
	}
	return s.patterns.Step()
}

// each fires bullets one by one.
func each(shot func(*Siege) bullet.Shot) func(*Siege, string, int) error {
	return func(s *Siege, name string, shots int) error {
		for range shots {
			if _, err := s.bullets.Launch(name, shot(s)); err != nil {
				return err
			}
		}
		return nil
	}
}

// startFans rounds up, and the full pool refuses the rest of the last fan.
func (s *Siege) startFans(_ string, shots int) error {
	for ; shots > 0; shots -= fanSize {
		s.patterns.Start(s.shot(), physics.TicksPerSecond)
	}
	return nil
}

// shot is an attacker's, from anywhere along the left side.
func (s *Siege) shot() bullet.Shot {
	const lowest = 9 // m, which is clear of the hills
	at := physics.Vec{X: s.between(0, 1), Y: s.between(lowest, Height*3/4)}
	return bullet.Shot{Position: at, Aim: physics.Vec{X: 1}, Layer: attackLayer, Seeks: enemyLayer}
}

// cuttingShot stays below the gunners, or it would cut their bullets as they were fired.
func (s *Siege) cuttingShot() bullet.Shot {
	shot := s.shot()
	shot.Position.Y = s.between(Ground(0)+1, castleY+firstTower)
	shot.Cuts = defenceLayer
	return shot
}

func (s *Siege) archersShot() bullet.Shot {
	shot := s.shot()
	shot.Tag = s.rng.IntN(archers)
	return shot
}

func (s *Siege) gunnersShot() bullet.Shot {
	const spread = 0.4 // radians to each side
	gunner := s.gunners[s.rng.IntN(len(s.gunners))]
	aim := physics.Heading(math.Pi + s.between(-spread, spread))
	return bullet.Shot{Position: gunner.Position(), Aim: aim, Layer: defenceLayer, Ignores: enemyLayer}
}
