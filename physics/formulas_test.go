package physics_test

import (
	"flag"
	"math"
	"testing"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

var (
	sceneGravity = flag.Float64("gravity", scenes.UsualGravity, "the gravity of TestScenes, in m/s²")
	gravityCount = flag.Int("gravities", 4, "how many gravities, from the least to the most, every scene is also tried under")
)

var engines = []physics.Engine{physics.Swept, physics.Pooled}

// TestScenes runs the scenes of internal/lab/scenes. With -v it prints the figures of runner physics.
func TestScenes(t *testing.T) {
	for _, topic := range scenes.Topics() {
		t.Run(topic.Name, func(t *testing.T) {
			for _, scene := range topic.Scenes {
				t.Run(scene.Name, func(t *testing.T) { testScene(t, scene) })
			}
		})
	}
}

func testScene(t *testing.T, scene scenes.Scene) {
	t.Log(scene.Shows)
	for _, engine := range engines {
		result, err := scene.Check(scenes.Settings{Gravity: *sceneGravity, Engine: engine})
		if err != nil {
			t.Fatal(err)
		}
		t.Logf("%-6s %v", engine, result)
		if !result.OK() {
			t.Errorf("The formula is %s. Of the tolerance: %s", result.Claim.Formula, result.Claim.Tolerance.Reason)
		}
	}
}

func TestTheFormulasFollowGravity(t *testing.T) {
	testenv.Slow(t)
	for i := range *gravityCount {
		share := float64(i) / float64(max(*gravityCount-1, 1))
		g := min(scenes.LeastGravity*math.Pow(scenes.MostGravity/scenes.LeastGravity, share), scenes.MostGravity)
		for _, scene := range scenes.All() {
			for _, engine := range engines {
				result, err := scene.Check(scenes.Settings{Gravity: g, Engine: engine})
				if err != nil {
					t.Fatal(err)
				}
				if !result.OK() {
					t.Errorf("%s at %v m/s², %s: %v", scene.Name, g, engine, result)
				}
			}
		}
	}
}
