//go:build !js

package save

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"kniferunner/internal/test/seeded"
)

// leavesOf returns each value of a JSON object that is not an object, by its keys with dots between.
func leavesOf(t rapid.TB, text string) map[string]string {
	var members object
	if err := json.Unmarshal([]byte(text), &members); err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	leaves := map[string]string{}
	for key, value := range members {
		if value[0] != '{' {
			leaves[key] = strings.Join(strings.Fields(string(value)), "")
			continue
		}
		for path, leaf := range leavesOf(t, string(value)) {
			leaves[key+"."+path] = leaf
		}
	}
	return leaves
}

// resave returns a save's text after the game has changed something else in it.
func resave(text string) (written string, warnings int) {
	disk := &memory{data: []byte(text)}
	open(disk, func(error) { warnings++ }).RecordAssistedDistance(1)
	return string(disk.data), warnings
}

func TestAKeyWithADamagedLetterKeepsAllThatIsUnderIt(t *testing.T) {
	seeded.Properties(t)
	lines := strings.Split(version3, "\n")
	rapid.Check(t, func(t *rapid.T) {
		i := rapid.IntRange(0, len(lines)-1).Filter(func(i int) bool { return strings.Contains(lines[i], `":`) }).Draw(t, "line")
		letter := rapid.IntRange(strings.Index(lines[i], `"`)+1, strings.Index(lines[i], `":`)-1).Draw(t, "letter")
		damaged := slices.Clone(lines)
		damaged[i] = lines[i][:letter] + "Q" + lines[i][letter+1:]
		text := strings.Join(damaged, "\n")

		written, _ := resave(text)
		after := leavesOf(t, written)
		for path, value := range leavesOf(t, text) {
			orphan := strings.HasSuffix(path, ".got") && strings.Contains(after["set_aside"], `"got"],"value":`+value) // It is of nothing.
			if after[path] != value && !orphan {
				t.Errorf("%s was %s, and is %q", path, value, after[path])
			}
		}
	})
}

func TestOneBadValueCostsOnlyThatValue(t *testing.T) {
	seeded.Properties(t)
	good := leavesOf(t, version3)
	rapid.Check(t, func(t *rapid.T) {
		path := rapid.SampledFrom(slices.Sorted(maps.Keys(good))).Draw(t, "path")
		bad := rapid.SampledFrom([]string{`[[]]`, `{"x":1}`, `1e999`}).Draw(t, "value")
		text := withStrays([]byte(version3), []stray{{strings.Split(path, "."), json.RawMessage(bad)}})

		written, warnings := resave(string(text))
		after := leavesOf(t, written)
		if warnings == 0 || !strings.Contains(after["set_aside"], `"value":`) {
			t.Errorf("with %d warnings, it set aside %q", warnings, after["set_aside"])
		}
		for other, value := range good {
			orphan := strings.HasSuffix(path, ".of") && other == strings.TrimSuffix(path, "of")+"got"
			if after[other] != value && other != path && !orphan {
				t.Errorf("%s was %s, and is %q", other, value, after[other])
			}
		}
		if _, warnings := resave(written); warnings > 0 {
			t.Errorf("the game still warns of %s", written)
		}
	})
}

func TestOneBadItemCostsOnlyThatItem(t *testing.T) {
	h := newHome(t)
	h.put(`{"tuned_weapons": {"earlier": ["a", 5, "b"]}}`)
	wantTunings(t, h.open(), "", "a", "b")
	h.wantWarnings("cannot be 5")
}

func TestBestTimesUnderADamagedKeyCountAgainOnceItIsFixed(t *testing.T) {
	h := newHome(t)
	h.put(strings.Replace(version3, "best_seconds", "best_secomds", 1))
	h.open().RecordDistance(5000)
	h.wantWarnings(`"best_secomds"`)
	h.put(strings.Replace(h.text(), "best_secomds", "best_seconds", 1))
	wantBest(t, h.open(), "meadow", 2*time.Minute)
}
