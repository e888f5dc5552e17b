package pattern_test

import (
	"fmt"
	"log"

	"kniferunner/bullet"
	"kniferunner/bullet/pattern"
	"kniferunner/physics"
)

// A ring of four knives, which stop after half a second.
func Example() {
	ring, err := pattern.Parse("ring.xml", `
		<bulletml><action label="top"><repeat><times>4</times><action>
			<fire><direction type="sequence">90</direction><speed>4</speed><bullet><action>
				<wait>28</wait>
				<changeSpeed><speed>0</speed><term>1</term></changeSpeed>
			</action></bullet></fire>
		</action></repeat></action></bulletml>`)
	if err != nil {
		log.Fatal(err)
	}
	const second = physics.TicksPerSecond
	space, _ := physics.NewWorld(physics.WorldDef{})
	factory := bullet.NewFactory(space)
	knives, _ := factory.Register("knife", bullet.Knife())
	needed, _ := ring.Count(second, pattern.MiddleRank, nil)
	_ = knives.Fill(needed, bullet.Refuse)
	bullets := bullet.NewManager(factory)

	runner := pattern.NewRunner(ring, pattern.Host{
		Launch: func(shot bullet.Shot) (bullet.Handle, error) { return bullets.Launch("knife", shot) },
	})
	runner.Reserve(1, needed)
	runner.Start(bullet.Shot{Position: physics.Vec{X: 20, Y: 10}, Aim: physics.Vec{X: 1}}, second)
	for range second {
		if err := runner.Step(); err != nil {
			log.Fatal(err)
		}
		space.Step()
		bullets.Update()
		bullets.Reclaim(physics.Rect{Max: physics.Vec{X: 40, Y: 20}})
	}
	for b := range bullets.All {
		fmt.Printf("%.1f\n", b.Position())
	}
	// Output:
	// {27.5 10.0}
	// {20.0 2.5}
	// {12.5 10.0}
	// {20.0 17.5}
}

func ExampleError() {
	_, err := pattern.Parse("boss.xml", `<bulletml>
		<action label="top"><actionRef label="spirl"/></action>
	</bulletml>`)
	fmt.Println(err)
	// Output: boss.xml:2: no <action> has the label "spirl"
}
