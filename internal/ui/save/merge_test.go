//go:build !js

package save

import (
	"reflect"
	"testing"

	"time"

	"kniferunner/internal/play/assist"
)

// alter changes one field of the options, of whatever type.
func alter(t *testing.T, o Options, field int) Options {
	t.Helper()
	switch v := reflect.ValueOf(&o).Elem().Field(field).Addr().Interface().(type) {
	case *float64:
		*v /= 2
	case *bool:
		*v = !*v
	case *map[string][]string:
		*v = map[string][]string{"jump": {"K"}}
	case *assist.Assists:
		*v = assist.Assists{Slowdown: 30, NoDamage: true, HeldFire: true, Aim: true}
	default:
		t.Fatalf("this test cannot alter a %T", v)
	}
	return o
}

func TestTwoCopiesKeepEachOthersChangesToAnyTwoOptions(t *testing.T) {
	fields := reflect.TypeFor[Options]().NumField()
	for a := range fields {
		for b := range fields {
			if a == b {
				continue
			}
			h := newHome(t)
			first, second := h.open(), h.open()
			want := alter(t, alter(t, first.Options(), a), b)
			first.SetOptions(alter(t, first.Options(), a))
			second.SetOptions(alter(t, second.Options(), b))
			first.RecordDistance(1) // a later save undoes neither
			second.RecordDistance(2)
			if got := h.open().Options(); !reflect.DeepEqual(got, want) {
				t.Errorf("after changes to fields %d and %d, the save has %+v, want %+v", a, b, got, want)
			}
		}
	}
}

func TestKeysAreMergedByActionAndTheLaterClaimToAKeyWins(t *testing.T) {
	type keys = map[string][]string
	h := newHome(t)
	first, second := h.open(), h.open()
	usual := Options{Keys: keys{"left": {"A"}, "jump": {"W"}, "fire": {"X"}}}
	first.ChangeOptions(usual, Options{Keys: keys{"left": {"J"}, "jump": {"K", "L"}, "fire": {"X"}}})
	second.ChangeOptions(usual, Options{Keys: keys{"left": {"A"}, "jump": {"W"}, "fire": {"K"}}})
	if got, want := h.open().Options().Keys, (keys{"left": {"J"}, "jump": {"L"}, "fire": {"K"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("saved %v, want %v", got, want)
	}
}

func TestARefreshTakesAnotherCopysSaveButNotItsFullScreen(t *testing.T) {
	h := newHome(t)
	first, second := h.open(), h.open()
	first.SetOptions(Options{MusicVolume: 0.5, FullScreen: true})
	first.RecordTime(named("meadow"), time.Minute)
	second.Refresh()
	wantBest(t, second, "meadow", time.Minute)
	if got := second.Options(); !reflect.DeepEqual(got, Options{MusicVolume: 0.5}) {
		t.Errorf("options %+v", got)
	}
}

func TestARefreshKeepsAChangeThatCouldNotBeSaved(t *testing.T) {
	h := newHome(t)
	h.put(version1)
	s := open(readOnly{h.folder}, h.warn)
	s.SetOptions(Options{MusicVolume: 0.125})
	s.Refresh()
	if got := s.Options(); !reflect.DeepEqual(got, Options{MusicVolume: 0.125}) {
		t.Errorf("options %+v", got)
	}
}
