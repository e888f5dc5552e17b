package pool_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"kniferunner/internal/core/pool"
	"kniferunner/internal/test/seeded"
)

func counting() *pool.Pool[int] {
	next := 0
	return pool.New(func() (int, error) { next++; return next, nil })
}

func TestAPoolAgreesWithAPlainListOfWhatIsOut(t *testing.T) {
	seeded.Properties(t)
	rapid.Check(t, func(t *rapid.T) {
		p, peak := counting(), 0
		var live, stale []pool.Handle
		var items []int
		t.Repeat(map[string]func(*rapid.T){
			"obtain": func(t *rapid.T) {
				wantBuilt := max(p.Built(), len(live)+1)
				item, h, err := p.Obtain()
				if err != nil || slices.Contains(items, item) || p.Built() != wantBuilt {
					t.Fatalf("got item %d, %v, with %d built", item, err, p.Built())
				}
				live, items, peak = append(live, h), append(items, item), max(peak, len(live)+1)
			},
			"free": func(t *rapid.T) {
				if len(live) == 0 {
					t.Skip()
				}
				i := rapid.IntRange(0, len(live)-1).Draw(t, "which")
				if !p.Free(live[i]) {
					t.Fatal("a live handle was refused")
				}
				stale, live, items = append(stale, live[i]), slices.Delete(live, i, i+1), slices.Delete(items, i, i+1)
			},
			"fill": func(t *rapid.T) {
				if n := rapid.IntRange(0, 12).Draw(t, "size"); p.Fill(n) != nil || p.Built() < n {
					t.Fatal("it was not filled")
				}
			},
			"clear": func(t *rapid.T) {
				p.Clear()
				if p.Built() != 0 {
					t.Fatal("not every item was forgotten")
				}
				stale, live, items, peak = append(stale, live...), nil, nil, 0
			},
			"": func(t *rapid.T) {
				for _, h := range append(stale, pool.Handle{}) {
					if _, ok := p.Get(h); ok || p.Free(h) {
						t.Fatal("a stale handle was honoured")
					}
				}
				var all []int
				for _, item := range p.All {
					all = append(all, item)
				}
				if !slices.Equal(all, slices.Sorted(slices.Values(items))) || p.Live() != len(live) || p.Peak() != peak {
					t.Fatalf("live are %v with a peak of %d; want %v and %d", all, p.Peak(), items, peak)
				}
			},
		})
	})
}

func TestAFilledPoolAllocatesAndBuildsNothing(t *testing.T) {
	p := counting()
	if err := p.Fill(8); err != nil {
		t.Fatal(err)
	}
	allocs := testing.AllocsPerRun(10, func() {
		for range 8 {
			_, _, _ = p.Obtain()
		}
		for h := range p.All {
			p.Free(h)
		}
	})
	if allocs != 0 || p.Late() != 0 || p.Built() != 8 {
		t.Errorf("%v allocations, %d built, %d late", allocs, p.Built(), p.Late())
	}
}

func TestAFailedBuildLeavesThePoolAsItWas(t *testing.T) {
	broken := errors.New("broken")
	p := pool.New(func() (int, error) { return 0, broken })
	if _, _, err := p.Obtain(); !errors.Is(err, broken) || p.Built()+p.Live()+p.Late() != 0 {
		t.Errorf("got %v", err)
	}
}
