package physics_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/ByteArena/box2d"

	"kniferunner/internal/lab/scenes"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

// plainScenes need only Box2D. The others have bullets, one-way ledges or a script, which are ours.
var plainScenes = []string{
	"free-fall", "fall-speed", "heavy-fall", "terminal-speed", "cannonball", "friction",
	"bounce-speed", "bounce-height", "dead-drop", "slow-bounce",
	"cradle", "heavy-hits-light", "inelastic", "scatter-momentum", "off-centre-push", "energy", "pendulums",
	"rope-catch", "rope-load", "rope-swing", "rope-tow", "hinges", "motors", "stacks", "fast-crate", "seam-slide", "seam-roll",
}

// TestScenesAgreeWithCppBox2D copies each plain scene's world to the original library, and plays it there.
// What the scene measures in that must match both our run and the formula.
func TestScenesAgreeWithCppBox2D(t *testing.T) {
	testenv.Header(t, "box2d/box2d.h")
	program := filepath.Join(t.TempDir(), "scenes")
	if out, err := exec.Command("g++", "-std=c++17", "-o", program, "../tools/cpp/scenes.cpp", "-lbox2d").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	for _, name := range plainScenes {
		named, err := scenes.Named(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, scene := range named {
			t.Run(scene.Name, func(t *testing.T) { compareWithCpp(t, program, scene) })
		}
	}
}

func compareWithCpp(t *testing.T, program string, scene scenes.Scene) {
	// The puppet is never stepped. Its bodies are put where C++ has them, and the scene measures that.
	ours, puppet := start(t, scene), start(t, scene)
	states := playInCpp(t, program, puppet)
	var theirs, widest, largest float64
	for tick := 1; tick <= ours.Length(); tick++ {
		ours.Step()
		readBodies(t, states, puppet.Space())
		theirs = puppet.Measure()
		largest = max(largest, math.Abs(theirs))
		if tick < ours.FirstJudged() {
			continue
		}
		// C++ has 32-bit floats, so each tick may add a rounding to the value, or to a place on the stage.
		const float32Step = 1.0 / (1 << 23)
		allowed := ours.Claim.Tolerance.Size + float64(tick)*float32Step*max(largest, scenes.Stage.Max.X)
		measured, expected := ours.Measured()[tick], ours.Expected(tick)
		widest = max(widest, math.Abs(theirs-measured))
		if !(math.Abs(theirs-measured) <= allowed && math.Abs(theirs-expected) <= allowed) {
			t.Fatalf("in tick %d C++ has %v, Go %v and the formula %v; they may differ by %v", tick, theirs, measured, expected, allowed)
		}
	}
	result := ours.Result()
	t.Logf("in %s: formula %.6g, Go %.6g, C++ %.6g; Go and C++ differ by at most %.2g", result.Claim.Unit, result.Expected, result.Measured, theirs, widest)
}

func start(t *testing.T, scene scenes.Scene) *scenes.Run {
	t.Helper()
	run, err := scene.Start(scenes.Settings{Gravity: *sceneGravity, Engine: physics.Swept})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func playInCpp(t *testing.T, program string, run *scenes.Run) io.Reader {
	var world, complaints bytes.Buffer
	writeWorld(t, &world, run.Space())
	velocityIterations, positionIterations := run.Space().Iterations()
	fmt.Fprintln(&world, "play", run.Length(), velocityIterations, positionIterations)
	cmd := exec.Command(program)
	cmd.Stdin = &world
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &complaints)
	}
	return bytes.NewReader(out)
}

// bodiesOf returns a world's bodies, oldest first.
func bodiesOf(space *physics.World) (bodies []*box2d.B2Body) {
	for b := space.Box2D().GetBodyList(); b != nil; b = b.GetNext() {
		bodies = append(bodies, b)
	}
	slices.Reverse(bodies)
	return bodies
}

// writeWorld describes a world as tools/cpp/scenes.cpp reads it.
func writeWorld(t *testing.T, w io.Writer, space *physics.World) {
	fmt.Fprintln(w, "gravity", space.Gravity().X, space.Gravity().Y)
	bodies := bodiesOf(space)
	for _, b := range bodies {
		at, v := b.GetPosition(), b.GetLinearVelocity()
		fmt.Fprintln(w, "body", b.GetType(), at.X, at.Y, b.GetAngle(), v.X, v.Y, b.GetAngularVelocity(), b.GetLinearDamping(), b.GetGravityScale())
		for f := b.GetFixtureList(); f != nil; f = f.GetNext() {
			writeShape(t, w, f.GetShape())
			fmt.Fprintln(w, f.GetDensity(), f.GetFriction(), f.GetRestitution(), f.GetFilterData().CategoryBits, f.GetFilterData().MaskBits)
		}
	}
	digit := map[bool]int{true: 1}
	for joint := space.Box2D().GetJointList(); joint != nil; joint = joint.GetNext() {
		a, b := slices.Index(bodies, joint.GetBodyA()), slices.Index(bodies, joint.GetBodyB())
		switch j := joint.(type) {
		case *box2d.B2RevoluteJoint:
			at := j.GetAnchorA()
			fmt.Fprintln(w, "pin", a, b, at.X, at.Y, digit[j.IsLimitEnabled()], digit[j.IsMotorEnabled()], j.GetMotorSpeed(), j.GetMaxMotorTorque())
		case *box2d.B2RopeJoint:
			fmt.Fprintln(w, "rope", a, b, j.GetMaxLength())
		default:
			t.Fatalf("the C++ program has no %T", j)
		}
	}
}

func writeShape(t *testing.T, w io.Writer, shape box2d.B2ShapeInterface) {
	var hull box2d.B2DistanceProxy
	switch shape.(type) {
	case *box2d.B2CircleShape:
		fmt.Fprintln(w, "circle", shape.GetRadius())
	case *box2d.B2PolygonShape:
		hull.Set(shape, 0)
		fmt.Fprintln(w, "polygon", hull.GetVertexCount())
		for i := range hull.GetVertexCount() {
			fmt.Fprintln(w, hull.GetVertex(i).X, hull.GetVertex(i).Y)
		}
	case *box2d.B2ChainShape:
		fmt.Fprintln(w, "loop", shape.GetChildCount())
		for edge := range shape.GetChildCount() {
			hull.Set(shape, edge)
			fmt.Fprintln(w, hull.GetVertex(0).X, hull.GetVertex(0).Y)
		}
	default:
		t.Fatalf("the C++ program has no %T", shape)
	}
}

// readBodies gives a world's bodies their state in the next tick that C++ printed.
func readBodies(t *testing.T, states io.Reader, space *physics.World) {
	for _, b := range bodiesOf(space) {
		var at, v box2d.B2Vec2
		var angle, spin float64
		if _, err := fmt.Fscan(states, &at.X, &at.Y, &angle, &v.X, &v.Y, &spin); err != nil {
			t.Fatal(err)
		}
		b.SetTransform(at, angle)
		b.SetLinearVelocity(v)
		b.SetAngularVelocity(spin)
	}
}
