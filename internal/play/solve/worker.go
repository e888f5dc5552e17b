package solve

import (
	"container/list"
	"context"
	"errors"
	"slices"

	"kniferunner/world"
)

// A worker has a world of its own, and snapshots of the nodes that it has been to lately.
type worker struct {
	world *world.World
	start world.Snapshot

	saved  map[*node]*list.Element
	recent list.List // It holds each *save, with the one that was used last at the front.
	room   int       // This many more bytes may be saved.
}

type save struct {
	node     *node
	snapshot world.Snapshot
}

func newWorker(w *world.World, room int) *worker {
	k := &worker{world: w, saved: map[*node]*list.Element{}, room: room}
	w.Save(&k.start)
	return k
}

// roll takes the world to a rollout's node, and has it played from there. It is no error to be stopped.
func (k *worker) roll(r *rollout, play func(*rollout)) error {
	err := k.goTo(r.ctx, r.from)
	if err != nil && !errors.Is(err, r.ctx.Err()) {
		return err
	}
	if err == nil {
		r.begin(k.world)
		play(r)
	}
	if r.won {
		r.cancel()
	}
	return nil
}

// goTo puts the world in a node's state, by playing on from the nearest snapshot before it.
func (k *worker) goTo(ctx context.Context, n *node) error {
	const (
		worthSaving = 30  // A way of fewer ticks is played again each time.
		longWay     = 150 // A longer one is also saved as it goes, for the nodes that branch off it.
	)
	var way []*node
	for ; n.parent != nil && k.saved[n] == nil; n = n.parent {
		way = append(way, n)
	}
	if err := k.restore(n); err != nil {
		return err
	}
	lastSaved := n.ticks
	for left, next := range slices.Backward(way) {
		if err := k.play(ctx, next.spans); err != nil {
			return err
		}
		if played := next.ticks - lastSaved; played >= longWay || left == 0 && played >= worthSaving {
			k.save(next)
			lastSaved = next.ticks
		}
	}
	return nil
}

func (k *worker) play(ctx context.Context, spans []span) error {
	for _, s := range spans {
		for range s.ticks {
			if err := ctx.Err(); err != nil {
				return err
			}
			k.world.Do(s.command)
		}
	}
	return nil
}

func (k *worker) restore(n *node) error {
	if n.parent == nil {
		return k.world.Restore(&k.start)
	}
	k.recent.MoveToFront(k.saved[n])
	return k.world.Restore(&k.saved[n].Value.(*save).snapshot)
}

// save takes a snapshot. If there is no room, it reuses the memory of the one that has lain longest.
func (k *worker) save(n *node) {
	s := &save{}
	for k.room < 0 && k.recent.Len() > 0 {
		s = k.recent.Remove(k.recent.Back()).(*save)
		delete(k.saved, s.node)
		k.room += s.snapshot.Size()
	}
	s.node = n
	k.world.Save(&s.snapshot)
	k.room -= s.snapshot.Size()
	k.saved[n] = k.recent.PushFront(s)
}
