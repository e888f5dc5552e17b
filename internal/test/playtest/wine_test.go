package playtest

import (
	"archive/zip"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"kniferunner/internal/test/testenv"
)

// Wine 8 lacks the library from which Go takes random numbers. This makes one that
// passes the call on to an older function that does the same.
const (
	randomLibrary = "bcryptprimitives.dll"
	randomExports = "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
)

// startWine sets up a Windows of the test's own, and returns what runs a program in it.
func (d desk) startWine() (run func(args ...string) string) {
	wine, server := testenv.Program(d.t, "wine"), testenv.Program(d.t, "wineserver")
	linker := testenv.Program(d.t, "x86_64-w64-mingw32-ld")
	d.t.Setenv("WINEPREFIX", d.path("wine"))
	d.t.Setenv("WINEDEBUG", "-all")
	// Or it would offer to download .NET and a browser, and add to the user's menus.
	d.t.Setenv("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=")
	check(d.t, os.Mkdir(d.path("wine"), 0o700))

	// These leave programs running, which would hold a pipe open, so their output is not read.
	check(d.t, d.command(server, "--persistent=60").Run())
	d.t.Cleanup(func() {
		_ = exec.Command(server, "--kill").Run()
		_ = exec.Command(server, "--wait").Run()
	})
	check(d.t, d.command(wine, "wineboot", "--init").Run())

	d.write("random.def", randomExports)
	d.run(linker, "--shared", "--entry=0", "random.def", "-o", d.path("wine/drive_c/windows/system32/"+randomLibrary))
	return func(args ...string) string {
		d.t.Helper()
		return d.runToFile(wine, args...)
	}
}

// runToFile is [desk.run] for a program that may leave others running.
func (d desk) runToFile(program string, args ...string) string {
	d.t.Helper()
	log, err := os.CreateTemp(d.dir, "output")
	check(d.t, err)
	defer log.Close()
	cmd := d.command(program, args...)
	cmd.Stdout, cmd.Stderr = log, log
	failure := cmd.Run()
	out, err := os.ReadFile(log.Name())
	check(d.t, err)
	if failure != nil {
		d.t.Fatalf("%s %q: %v\n%s", program, args, failure, out)
	}
	return strings.TrimSpace(string(out))
}

// unpackRelease builds the archive that players on Windows get, and returns its game.
func (d desk) unpackRelease() string {
	const version, target = "v0.0.0", "windows-amd64"
	const name = "kniferunner-" + version + "-" + target
	// With an empty cache this takes minutes, so it is not held to the desk's patience.
	build := exec.Command(testenv.Program(d.t, "go"), "run", "kniferunner/cmd/release", "archives", "-version", version, "-only", target, "-o", d.dir)
	if out, err := build.CombinedOutput(); err != nil {
		d.t.Fatalf("%v\n%s", err, out)
	}
	archive, err := zip.OpenReader(d.path(name + ".zip"))
	check(d.t, err)
	defer archive.Close()
	check(d.t, os.CopyFS(d.dir, archive))
	return filepath.Join(name, "runner.exe")
}

func TestTheWindowsBuildUnderWine(t *testing.T) {
	testenv.Thorough(t)
	if runtime.GOARCH != "amd64" {
		t.Skip("Wine runs only programs for this machine's own processor")
	}
	d := newDesk(t, testenv.Display(t))
	wine := d.startWine()
	game := d.unpackRelease()

	// A replay that diverges from its recording is a failure of the program.
	for _, level := range []string{"meadow", "quarry", "tempest"} {
		d.run(d.build(), "sim", "-level", level, "-autopilot", "-record", "here.replay")
		here := d.run(d.build(), "sim", "-replay", "here.replay", "-json")
		if there := wine(game, "sim", "-replay", "here.replay", "-json"); there != here || !strings.Contains(there, `"verified": true`) {
			t.Errorf("a run recorded here ended as\n%s\nand on Windows as\n%s", here, there)
		}
	}

	d.write("hall.tmx", hall)
	wine(game, "-mute", "-level", "hall.tmx", "-ticks", "60", "-screenshot", "shot.png")
	d.wantTheHallIn("shot.png")
}
