package solve

import (
	"math/rand/v2"
	"testing"

	"kniferunner/physics"
	"kniferunner/world"
)

func TestAWorkerWithLittleRoomReachesEveryNodeAndKeepsToThatRoom(t *testing.T) {
	l := &world.Level{Size: physics.Vec{X: 400, Y: 22}, Start: physics.Vec{X: 200, Y: 2}, Ground: [][]physics.Vec{{{}, {X: 400}, {X: 400, Y: 2}, {Y: 2}}}}
	newWorld := func() *world.World {
		w, err := world.New(l, world.Settings{})
		if err != nil {
			t.Fatal(err)
		}
		return w
	}
	rng, nodes := rand.New(rand.NewPCG(1, 1)), []*node{{}}
	for range 30 {
		commands := make([]world.Command, 40)
		for i := range commands {
			commands[i].Buttons = world.Input(rng.Uint64()) & (world.Left | world.Right | world.Jump | world.Fire)
		}
		nodes = append(nodes, nodes[rng.IntN(len(nodes))].then(commands))
	}

	const snapshots = 3
	k := newWorker(newWorld(), 0)
	k.room = snapshots * k.start.Size()
	for _, i := range rng.Perm(len(nodes)) {
		if err := k.goTo(t.Context(), nodes[i]); err != nil {
			t.Fatal(err)
		}
		straight := newWorld()
		for _, command := range nodes[i].commands() {
			straight.Do(command)
		}
		if k.world.Hash() != straight.Hash() {
			t.Fatalf("node %d is another state than its commands give", i)
		}
		if len(k.saved) > snapshots+1 {
			t.Fatalf("it holds %d snapshots", len(k.saved))
		}
	}
}
