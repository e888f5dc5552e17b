package run

import (
	"errors"
	"testing"
)

func TestAnOutputNeverTakesThePlaceOfAFileThatAPersonWrote(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, refused := range map[string]bool{"a.tmx": true, "A.TMJ": true, "w.toml": true, "p.xml": true, "trace.jsonl": false, "run.replay": false} {
		must(t, CheckOutput("-trace", name, nil))
		save(t, name, "work")
		if _, got := errors.AsType[*UsageError](CheckOutput("-trace", name, nil)); got != refused {
			t.Errorf("%s is refused: %v, want %v", name, got, refused)
		}
	}
}
