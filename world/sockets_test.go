package world_test

import (
	"testing"
	"time"

	"kniferunner/physics"
	"kniferunner/weapon"
	"kniferunner/world"
)

func payload(change func(*weapon.Weapon)) weapon.Weapon {
	w := knife(change)
	w.Name = "payload"
	return w
}

func TestEmitSaysWhichWayAPayloadLeaves(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		above := world.Thing{Class: world.Dummy, Area: area(18.5, 6.3, 19.5, 7.3), Health: 100} // It is 4 m on and 4 m up.
		for emit, want := range map[string]physics.Vec{"": v(-1, 0), "back": v(-1, 0), "onward": v(1, 0), "up": v(0, 1), "nearest": v(1, 1).Unit()} {
			carrier := knife(func(w *weapon.Weapon) { w.Impact, w.Emit = "payload", emit })
			g := start(plain(dummy(15.5, 1, 100), above), carrier, payload(nil)).tap().hold(0, 40)
			if got := g.firedBy("payload")[0].Direction; got.Sub(want).Len() > 0.02 {
				t.Errorf("%q: it left along %v", emit, got)
			}
			if health := g.thing(0).Health; health != 90 {
				t.Errorf("%q: what set it off has %v health", emit, health)
			}
		}
	})
}

func TestAPayloadsOwnEmitOverridesItsCarriersAndOnwardGlancesOffGround(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		carrier := knife(func(w *weapon.Weapon) { w.Impact, w.Emit, w.Angle = "payload", "up", -30 })
		g := start(plain(), carrier, payload(func(w *weapon.Weapon) { w.Emit = "onward" })).tap().hold(0, 10)
		if got := g.firedBy("payload")[0].Direction; !near(got.Y, 0.5, 1e-6) || got.X < 0 {
			t.Errorf("it left along %v", got)
		}
	})
}

func TestAPayloadDoesNotSeekWhatSetItOff(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for name, seek := range map[string]func(*weapon.Weapon){
			"homing":    func(w *weapon.Weapon) { w.Homing, w.Speed = 720, 10 },
			"lock-on":   func(w *weapon.Weapon) { w.LockOn = 20 },
			"proximity": func(w *weapon.Weapon) { w.Proximity, w.Blast, w.Emit = 2, 2.5, "onward" },
			"chain":     func(w *weapon.Weapon) { w.Chain, w.Emit = 3, "onward" },
		} {
			carrier := knife(func(w *weapon.Weapon) { w.Impact = "payload" })
			g := start(plain(dummy(15, 1, 100), dummy(22, 1, 100)), carrier, payload(seek)).tap().hold(0, 150)
			if g.thing(0).Health != 90 || g.thing(1).Health != 90 {
				t.Errorf("%s: the dummies have %v and %v health", name, g.thing(0).Health, g.thing(1).Health)
			}
		}
	})
}

func TestEachKillFiresItsSocketHoweverItIsMade(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for name, kill := range map[string]func(*weapon.Weapon){
			"pierce": func(w *weapon.Weapon) { w.Pierce = 2 },
			"chain":  func(w *weapon.Weapon) { w.Chain = 2 },
			"burn":   func(w *weapon.Weapon) { w.Pierce, w.Damage, w.Burn = 2, 0, 20 },
			"blast":  func(w *weapon.Weapon) { w.Blast = 5 },
		} {
			killer := knife(kill)
			killer.OnKill = "payload"
			level := plain(dummy(15, 1, 10), dummy(17, 1, 10), dummy(19, 1, 100))
			fired := start(level, killer, payload(nil)).tap().hold(0, 60).firedBy("payload")
			if len(fired) != 2 || !near(fired[0].At.X, 16.5, 1.1) || !near(fired[0].At.X+fired[1].At.X, 15.5+17.5, 1e-6) || fired[0].Direction != v(0, 1) {
				t.Errorf("%s: it fired %+v", name, fired)
			}
		}
	})
}

func TestACatchFiresItsSocketAfterAReturnOrARecall(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		for button, comeBack := range map[world.Input]func(*weapon.Weapon){
			0:            func(w *weapon.Weapon) { w.Return = true },
			world.Recall: func(w *weapon.Weapon) { w.Stick = 1 },
		} {
			thrown := knife(comeBack)
			thrown.OnCatch = "payload"
			g := start(of(physics.Wood, plain(), block(20, floor, 21, 9)), thrown, payload(nil)).tap().hold(0, 30).hold(button, 1).hold(0, 30)
			fired := g.firedBy("payload")
			if len(fired) != 1 || fired[0].At.Sub(g.Player().Position).Len() > 0.2 || fired[0].Direction.X < 0.99 {
				t.Errorf("with buttons %v it fired %+v", button, fired)
			}
		}
	})
}

func TestAPayloadReturnsToWhoeverFiredItsCarrier(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		carrier := knife(func(w *weapon.Weapon) { w.OnExpire, w.Lifetime = "payload", time.Second/4 })
		yoYo := payload(func(w *weapon.Weapon) { w.Return, w.Lifetime = true, time.Second/4 })
		if c := start(plain(), carrier, yoYo).tap().hold(0, 90).Bullets().Counts(); c.Caught != 1 {
			t.Errorf("%+v", c)
		}
	})
}

func TestABeamLaysItsTrailEveryTwoMetres(t *testing.T) {
	onBothEngines(t, func(t *testing.T, start starter) {
		beam := knife(func(w *weapon.Weapon) { w.Trail, w.Beam, w.Speed, w.Lifetime = "payload", 11, 0, 17*time.Millisecond })
		fired := start(plain(), beam, payload(nil)).tap().firedBy("payload")
		if len(fired) != 5 || !near(fired[4].At.X-fired[0].At.X, 8, 1e-6) {
			t.Errorf("it fired %+v", fired)
		}
	})
}
