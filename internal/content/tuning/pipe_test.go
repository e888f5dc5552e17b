//go:build unix

package tuning

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func makePipe(t *testing.T, path string) string {
	t.Helper()
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// promptly fails if work blocks, as opening a pipe with no writer does.
func promptly(t *testing.T, work func()) {
	t.Helper()
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	select {
	case <-done:
	case <-time.After(10 * time.Second):
		t.Fatal("it hangs")
	}
}

func TestAPatternThatIsAPipeOrADeviceIsRefused(t *testing.T) {
	config := writeFile(t, "[knife]\npattern = 'p.xml'")
	pipe := makePipe(t, filepath.Join(filepath.Dir(config), "p.xml"))
	for _, args := range [][]string{{"-config", config}, {"-pattern", pipe}, {"-set", "spear.pattern=" + os.DevNull}} {
		flags := parseFlags(t, args...)
		promptly(t, func() {
			if _, _, err := flags.Resolve(); err == nil || !strings.Contains(err.Error(), "not an ordinary file") {
				t.Errorf("%s: got %v", args, err)
			}
		})
	}
}

func TestAWeaponFileFromAPipeCountsEveryTime(t *testing.T) {
	pipe := makePipe(t, filepath.Join(t.TempDir(), "w.toml"))
	go func() { _ = os.WriteFile(pipe, []byte("[knife]\nspeed = 50\n[spaer]"), 0o600) }()
	flags := parseFlags(t, "-config", pipe)
	promptly(t, func() {
		for range 2 {
			if weapons, _, err := flags.Resolve(); err != nil || weapons[0].Speed != 50 || len(flags.Warnings()) != 1 {
				t.Errorf("got %v and the warnings %v", err, flags.Warnings())
			}
		}
	})
}
