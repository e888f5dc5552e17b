// Package garbage tells a test whose code made each allocation. box2d's step and
// Ebitengine's frame allocate by themselves, so testing.AllocsPerRun cannot show
// that our code round them does not.
package garbage

import (
	"fmt"
	"runtime"
	"strings"
)

// A Tally counts allocations by who made them.
type Tally struct {
	Ours       int64
	Box2D      int64 // inside its step, or for a new contact between two solid bodies
	Ebitengine int64
	// Where lists the places in our code, for a test's message.
	Where []string
}

// Count runs f and tallies what is allocated beneath it. Anything that box2d
// allocates for a query of ours counts as ours. It must not run in parallel with
// other tests.
func Count(f func()) Tally {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	before := profile()
	measured(f)
	var t Tally
	for stack, count := range profile() {
		if count -= before[stack]; count > 0 {
			t.add(stack, count)
		}
	}
	return t
}

// measured marks the stacks that count.
//
//go:noinline
func measured(f func()) { f() }

type stack [32]uintptr

func profile() map[stack]int64 {
	runtime.GC() // the profile lags by up to two collections
	runtime.GC()
	var records []runtime.MemProfileRecord
	n, ok := runtime.MemProfile(nil, true)
	for !ok {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, ok = runtime.MemProfile(records, true)
	}
	counts := map[stack]int64{}
	for _, r := range records[:n] {
		counts[r.Stack0] += r.AllocObjects
	}
	return counts
}

// add blames the innermost frame that settles the matter.
func (t *Tally) add(s stack, count int64) {
	var ours string
	frames := runtime.CallersFrames(s[:])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch name := frame.Function; {
		case strings.HasSuffix(name, "garbage.measured"):
			t.Ours += count
			t.Where = append(t.Where, fmt.Sprintf("%d at %s", count, ours))
			return
		case ours != "":
		case strings.HasSuffix(name, "box2d.(*B2World).Step"), strings.HasSuffix(name, "box2d.(*B2ContactManager).AddPair"):
			t.Box2D += count
			return
		case strings.Contains(name, "hajimehoshi/ebiten"):
			t.Ebitengine += count
			return
		case strings.HasPrefix(name, "kniferunner/"):
			ours = fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
}
