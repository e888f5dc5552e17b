package save

import (
	"strings"
	"syscall/js"
	"testing"
	"time"
)

// fakeStorage gives Node a localStorage, and returns the Map behind it.
func fakeStorage() js.Value {
	return js.Global().Call("eval", `(() => {
		globalThis.navigator ??= {};
		const items = new Map();
		const value = {
			getItem: k => items.get(k) ?? null,
			setItem: (k, v) => { if (items.has("full")) throw new Error("quota"); items.set(k, v); },
			removeItem: k => items.delete(k),
		};
		Object.defineProperty(globalThis, "localStorage", {configurable: true, value});
		return items;
	})()`)
}

func TestABrowserSetsDamageAsideAndKeepsRecords(t *testing.T) {
	items := fakeStorage()
	items.Call("set", itemName, "damaged")
	items.Call("set", itemName+".damaged-1", "older")
	warnings := 0
	Open(func(error) { warnings++ }).RecordTime(named("meadow"), time.Minute)
	best, _ := Open(func(error) { warnings++ }).BestTime(named("meadow"))
	if aside := items.Call("get", itemName+".damaged-2").String(); warnings != 1 || best != time.Minute || aside != "damaged" {
		t.Errorf("%d warnings, best time %v, set aside %q", warnings, best, aside)
	}
}

func TestStorageThatIsFullOrForbiddenGivesOneWarning(t *testing.T) {
	for cause, spoil := range map[string]func(){
		"quota": func() { fakeStorage().Call("set", "full", "") },
		"denied": func() {
			js.Global().Call("eval", `Object.defineProperty(globalThis, "localStorage", {configurable: true, get() { throw new Error("denied"); }})`)
		},
	} {
		spoil()
		var warnings []string
		s := Open(func(err error) { warnings = append(warnings, err.Error()) })
		s.RecordDistance(1)
		s.RecordDistance(2)
		if len(warnings) != 1 || !strings.Contains(warnings[0], cause) || s.BestDistance() != 2 {
			t.Errorf("%s: warnings %q, best distance %g", cause, warnings, s.BestDistance())
		}
	}
}
