package world_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/physics"
	"kniferunner/world"
)

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

func shuttle(a physics.Rect, travel physics.Vec, period float64) world.Thing {
	return world.Thing{Class: world.Platform, Area: a, Travel: travel, Period: seconds(period)}
}

// cell returns a level whose player is shut in from x = 4 to 16, under a roof. What lies
// beyond those faces is a line, or ground of some thickness.
func cell(roof, thickness float64) (*world.Level, physics.Rect) {
	l, room := plain(), area(4, floor, 16, roof)
	if thickness < 0.1 {
		l.Walls = [][]physics.Vec{{v(4, floor), v(4, roof), v(16, roof), v(16, floor)}}
		return l, room
	}
	return with(l, block(4-thickness, 0, 4, roof), block(16, 0, 16+thickness, roof), block(4-thickness, roof, 16+thickness, roof+thickness)), room
}

// anyPeriod is as likely to be a few ticks as a few seconds.
func anyPeriod(pick pick) float64 { return 0.1 + 6*math.Pow(pick("period", 0, 1), 3) }

// movers are the mechanics that can push, lift or carry the player of a cell.
var movers = map[string]func(l *world.Level, room physics.Rect, pick pick){
	"piston": func(l *world.Level, room physics.Rect, pick pick) {
		l.Things = append(l.Things, shuttle(area(12, floor, 12+pick("width", 0.1, 4), room.Max.Y), v(-pick("travel", 6, 40), 0), anyPeriod(pick)))
	},
	"piston and crate": func(l *world.Level, room physics.Rect, pick pick) {
		l.Things = append(l.Things, weight(0, area(11, floor, 12, floor+1.5)),
			shuttle(area(13, floor, 14, room.Max.Y), v(-pick("travel", 6, 20), 0), anyPeriod(pick)))
	},
	"press": func(l *world.Level, room physics.Rect, pick pick) {
		slab := area(8, room.Max.Y, 12, room.Max.Y+pick("height", 0.1, 3))
		l.Things = append(l.Things, shuttle(slab, v(pick("dx", -3, 3), -pick("travel", 1, 30)), anyPeriod(pick)))
	},
	"lift": func(l *world.Level, _ physics.Rect, pick pick) {
		lift := shuttle(area(5, floor-0.5, 15, floor), v(pick("dx", -3, 3), pick("travel", 1, 30)), anyPeriod(pick))
		lift.OneWay = pick("oneway", 0, 1) < 0.5
		l.Things = append(l.Things, lift)
	},
	"knife in a dummy": func(l *world.Level, _ physics.Rect, pick pick) {
		host := wooden(world.Dummy, area(11, floor, 12, floor+3))
		host.Health, host.Travel, host.Period = 1e6, v(pick("dx", -6, 6), pick("dy", 5, 20)), seconds(pick("period", 3, 12))
		l.Things = append(l.Things, host)
	},
	"windmill": func(l *world.Level, room physics.Rect, pick pick) {
		sail := wooden(world.Crate, area(11, room.Centre().Y-0.2, 11+pick("length", 1, 4), room.Centre().Y+0.2))
		sail.Mass = pick("kg", 1, 500)
		l.Things = append(l.Things, sail, pin(11.2, room.Centre().Y, pick("speed", -900, 900)))
	},
	"seesaw": func(l *world.Level, room physics.Rect, pick pick) {
		l.Things = append(l.Things, world.Thing{Class: world.Seesaw, Area: area(9, floor, 15.5, floor+2.2), Mass: pick("plank", 1, 2000)},
			weight(pick("kg", 10, 5000), physics.RectAt(v(pick("x", 9.5, 15), room.Max.Y-0.5), v(0.8, 0.8))))
	},
	"weight": func(l *world.Level, room physics.Rect, pick pick) {
		l.Things = append(l.Things, weight(pick("kg", 1, 60), physics.RectAt(v(pick("x", 8, 12), room.Max.Y-0.8), v(3, 1.5))))
	},
	"spring and barrel": func(l *world.Level, _ physics.Rect, pick pick) {
		form := &world.Form{Size: v(2, 0.5), Angle: pick("angle", -1.2, 1.2)}
		l.Things = append(l.Things, standing(world.Barrel, 13),
			world.Thing{Class: world.Spring, Area: area(7, floor-0.5, 9, floor+0.5), Form: form, Height: pick("height", 5, 100)})
	},
	"gate": func(l *world.Level, room physics.Rect, pick pick) {
		l.Things = append(l.Things, sets(standing(world.Plate, 10), "a"),
			world.Thing{Class: world.Gate, Area: area(11, floor, 11+pick("width", 0.1, 4), room.Max.Y), When: "a"})
	},
	"ramp": func(l *world.Level, _ physics.Rect, pick pick) {
		l.Ground = append(l.Ground, []physics.Vec{v(10.5, floor), v(16, floor), v(16, floor+5.5*rise(pick("degrees", 20, 49)))})
	},
	"stairs": func(l *world.Level, _ physics.Rect, pick pick) {
		tread, riser := pick("tread", 0.2, 0.6), pick("riser", 0.2, 0.49)
		for i := 0.0; 10.5+i*tread < 16; i++ {
			l.Ground = append(l.Ground, block(10.5+i*tread, floor, 16, floor+(i+1)*riser))
		}
	},
}

func TestALivingPlayerIsNeverInsideGround(t *testing.T) {
	const give = 0.25 // m by which a press may overlap the player before it kills
	habits := []world.Input{0, 0, world.Right, world.Right, world.Left, world.Jump, world.Right | world.Jump, world.Left | world.Jump, world.Fire, world.Recall}
	for name, add := range movers {
		t.Run(name, func(t *testing.T) {
			each(t, func(r *rapid.T, pick pick) {
				l, room := cell(floor+pick("roof", 3.5, 6), max(0, pick("thickness", -1, 3)))
				add(l, room, pick)
				g := begin(t, l, world.Settings{Weapons: only(sticky(nil))})
				dice := rand.New(rand.NewPCG(uint64(pick("seed", 0, 1000)), 0))
				in := world.Fire
				for tick := 0; tick < 240 && g.hold(in, 1).Outcome() == world.Playing; tick++ {
					body := g.Player().Area()
					if all := room.Grow(give); !all.Contains(body.Min) || !all.Contains(body.Max) {
						r.Fatalf("tick %d: the player is at %v, outside %v", tick, body, room)
					}
					for a := range g.Actors {
						solid := a.Class == world.Platform && !l.Things[a.Thing].OneWay || a.Class == world.Gate && !a.Open
						if solid && a.Area().Contains(body.Centre().Add(v(0, 0.25))) {
							r.Fatalf("tick %d: the player is at %v, inside the %s at %v", tick, body, a.Class, a.Area())
						}
					}
					if tick%12 == 8 {
						in = habits[dice.IntN(len(habits))]
					}
				}
			})
		})
	}
}

func TestAPistonOfAnySpeedCrushesAgainstAWall(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		l, room := cell(floor+4, max(0, pick("thickness", -1, 3)))
		l.Start.X = pick("x", 4.5, 6)
		l.Things = []world.Thing{shuttle(area(7, floor, 7+pick("width", 0.1, 4), room.Max.Y), v(-pick("travel", 6, 40), 0), anyPeriod(pick))}
		if g := begin(t, l, world.Settings{}).hold(0, 300); g.Outcome() != world.Died || !room.Contains(g.Player().Position) {
			r.Fatalf("the player is %s at %v", g.Outcome(), g.feet())
		}
	})
}

func TestAKnifeInARisingHostDropsItsRiderAtTheRoof(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		l, room := cell(floor+7, max(0, pick("thickness", -1, 3)))
		host := wooden(world.Dummy, area(14, floor, 15, floor+3))
		host.Health, host.Travel, host.Period = 1000, v(0, 10), seconds(pick("period", 6, 12))
		l.Things = []world.Thing{host}
		g := begin(t, l, world.Settings{Weapons: only(sticky(nil))}).hold(0, 1).hold(world.Fire, 1).hold(0, 10).hold(world.Right|world.Jump, 22)
		top := g.highest(360, func() float64 { return g.Player().Area().Max.Y })
		if !near(top, room.Max.Y, 0.05) || g.Outcome() != world.Playing {
			r.Fatalf("the player's head reached %g m, and the player is %s", top, g.Outcome())
		}
	})
}

func TestGroundThatRisesToARoofStopsAWalkAtHeadHeight(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		l, room := cell(floor+2, max(0, pick("thickness", -1, 3)))
		l.Start.X = 5
		movers[rapid.SampledFrom([]string{"ramp", "stairs"}).Draw(r, "ground")](l, room, pick)
		g := begin(t, l, world.Settings{}).hold(world.Right, 120)
		if head := g.Player().Area().Max.Y; head > room.Max.Y+pixel || !g.grounded() || g.Outcome() != world.Playing {
			r.Fatalf("the player is %s at %v", g.Outcome(), g.feet())
		}
		if g.hold(world.Left, 60).feet().X > 5 {
			r.Fatalf("the player is stuck at %v", g.feet())
		}
	})
}

func TestAPressOfAnySpeedSetsOffABarrel(t *testing.T) {
	presses := map[string]func(travel, period float64) []world.Thing{
		"down": func(travel, period float64) []world.Thing {
			return []world.Thing{shuttle(area(18, floor+2.25, 22, floor+2.75), v(0, -1-travel), period)}
		},
		"up": func(travel, period float64) []world.Thing {
			return []world.Thing{shuttle(area(18, floor-0.5, 22, floor), v(0, 1.75+travel), period), {Class: world.Platform, Area: area(17, floor+3, 23, floor+4)}}
		},
		"sideways": func(travel, period float64) []world.Thing {
			return []world.Thing{shuttle(area(17, floor, 18.5, floor+3), v(1.5+travel, 0), period), {Class: world.Platform, Area: area(21, floor, 22, floor+3)}}
		},
	}
	for name, press := range presses {
		t.Run(name, func(t *testing.T) {
			each(t, func(r *rapid.T, pick pick) {
				things := append(press(0.4+8*math.Pow(pick("travel", 0, 1), 2), anyPeriod(pick)), standing(world.Barrel, 20))
				if g := begin(t, plain(things...), world.Settings{}).hold(0, 200); g.count(world.Exploded) != 1 {
					r.Fatalf("the barrel is at %v", g.thing(len(things)-1).Position)
				}
			})
		})
	}
}

func TestABarrelThatIsOnlyCarriedPushedDroppedOrDrawnInTheGroundStaysWhole(t *testing.T) {
	each(t, func(r *rapid.T, pick pick) {
		at := func(x, y float64) world.Thing { return world.Thing{Class: world.Barrel, Area: area(x, y, x, y)} }
		g := begin(t, plain(
			at(4, floor-pick("sunk", 0, 0.5)), at(7, floor+pick("drop", 0, 30)),
			at(14, 6), shuttle(area(12, 5.5, 16, 6), v(0, pick("lift", -3, 8)), pick("period", 1, 6)),
			at(22, floor), shuttle(area(19, floor, 20, floor+2), v(pick("push", 2, 8), 0), pick("pace", 1, 6)),
		), world.Settings{})
		if g.hold(0, 200).count(world.Exploded) > 0 {
			r.Fatalf("one exploded at %v", g.last(world.Exploded).At)
		}
	})
}
