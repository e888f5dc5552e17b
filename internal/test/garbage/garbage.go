// Package garbage tells a test whose code made each allocation. box2d's step and
// Ebitengine's frame allocate by themselves, so testing.AllocsPerRun cannot show
// that our code round them does not.
package garbage

import (
	"fmt"
	"regexp"
	"runtime"
	"strings"
)

// A Tally counts allocations by who made them.
type Tally struct {
	Ours       int64
	Box2D      int64 // inside its step, or for a new contact between two solid bodies
	Ebitengine int64
	Bytes      int64 // of all three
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
	for stack, after := range profile() {
		if count := after.count - before[stack].count; count > 0 && t.add(stack, count) {
			t.Bytes += after.bytes - before[stack].bytes
		}
	}
	return t
}

// measured marks the stacks that count.
//
//go:noinline
func measured(f func()) { f() }

type stack [32]uintptr

type amount struct{ count, bytes int64 }

func profile() map[stack]amount {
	runtime.GC() // the profile lags by up to two collections
	runtime.GC()
	var records []runtime.MemProfileRecord
	n, ok := runtime.MemProfile(nil, true)
	for !ok {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, ok = runtime.MemProfile(records, true)
	}
	counts := map[stack]amount{}
	for _, r := range records[:n] {
		counts[r.Stack0] = amount{counts[r.Stack0].count + r.AllocObjects, counts[r.Stack0].bytes + r.AllocBytes}
	}
	return counts
}

// partOfStep matches box2d's step, and the parts of it that are also called one by one.
var partOfStep = regexp.MustCompile(`box2d\.(\(\*B2World\)\.(Step|Solve|SolveTOI)|\(\*B2ContactManager\)\.AddPair|B2ContactUpdate)$`)

// add blames the innermost frame that settles the matter. It reports false for a
// stack that was not beneath the measured function.
func (t *Tally) add(s stack, count int64) bool {
	var ours string
	frames := runtime.CallersFrames(s[:])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		switch name := frame.Function; {
		case strings.HasSuffix(name, "garbage.measured"):
			t.Ours += count
			t.Where = append(t.Where, fmt.Sprintf("%d at %s", count, ours))
			return true
		case ours != "":
		case partOfStep.MatchString(name):
			t.Box2D += count
			return true
		case strings.Contains(name, "hajimehoshi/ebiten"):
			t.Ebitengine += count
			return true
		case strings.HasPrefix(name, "kniferunner/"):
			ours = fmt.Sprintf("%s:%d", frame.File, frame.Line)
		}
	}
	return false
}
