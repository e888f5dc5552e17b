package layout_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/assets"
	"kniferunner/assets/load"
	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// eachRelease unpacks from git each commit that names a folder of released samples.
func eachRelease(t *testing.T, test func(t *testing.T, release fs.FS)) {
	testenv.Thorough(t)
	folders, err := os.ReadDir(filepath.Join(testenv.Root(t), "cmd/runner/testdata/released"))
	if err != nil {
		t.Fatal(err)
	}
	for _, folder := range folders {
		t.Run(folder.Name(), func(t *testing.T) {
			archive, err := exec.Command(testenv.Program(t, "git"), "-C", testenv.Root(t), "archive", "--format=zip", folder.Name()).Output()
			if err != nil {
				t.Fatalf("the commit is not in this clone's history: %v", err)
			}
			release, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
			if err != nil {
				t.Fatal(err)
			}
			test(t, release)
		})
	}
}

func find(t *testing.T, release fs.FS, patterns ...string) (paths []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(release, pattern)
		if err != nil {
			t.Fatal(err)
		}
		paths = append(paths, found...)
	}
	return paths
}

func readFrom(t *testing.T, release fs.FS, path string) string {
	t.Helper()
	text, err := fs.ReadFile(release, path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// copyFolder copies a folder of a release to the same place in a module, if the release has it.
func copyFolder(t *testing.T, release fs.FS, folder, module string) (found bool) {
	t.Helper()
	if _, err := fs.Stat(release, folder); err != nil {
		return false
	}
	files, err := fs.Sub(release, folder)
	if err == nil {
		err = os.CopyFS(filepath.Join(module, folder), files)
	}
	if err != nil {
		t.Fatal(err)
	}
	return true
}

func TestTheReleasedManualsProgramsStillRun(t *testing.T) {
	eachRelease(t, func(t *testing.T, release fs.FS) {
		var all []program
		for _, page := range find(t, release, "README.md", "docs/*.md") {
			all = append(all, programsOf(withTodaysCluster(t, readFrom(t, release, page)))...)
		}
		if len(all) == 0 {
			t.Fatal("its manual has no program")
		}
		for _, p := range all {
			p.run(t)
		}
	})
}

// withTodaysCluster updates the expected output of a program that counts the built-in cluster's bullets.
func withTodaysCluster(t *testing.T, page string) string {
	t.Helper()
	weapons, err := load.Weapons(nil)
	if err != nil {
		t.Fatal(err)
	}
	named := func(name string) weapon.Weapon {
		return weapons[slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == name })]
	}
	const heldTicks, counted = 3590, "%d bullets, 0 bodies built in play"
	shots := int(math.Ceil(heldTicks * physics.Tick / named("cluster").Delay.Seconds()))
	return strings.Replace(page, fmt.Sprintf(counted, 600), fmt.Sprintf(counted, shots*(1+named("shard").Count)), 1)
}

// withTodaysLevels updates the expected output of an example that lists every built-in level.
func withTodaysLevels(t *testing.T, example string) string {
	t.Helper()
	const listed = "// Output: [caverns.tmx citadel.tmx endless.tmx meadow.tmx range.tmx template.tmx]"
	return strings.Replace(example, listed, fmt.Sprint("// Output: ", find(t, assets.Levels(), "*.tmx")), 1)
}

func TestTheReleasedExamplesAndShooterStillRun(t *testing.T) {
	eachRelease(t, func(t *testing.T, release fs.FS) {
		module, examples := ownModule(t), find(t, release, "*/example_test.go", "*/*/example_test.go")
		for _, example := range examples {
			folder := path.Dir(example)
			if err := os.MkdirAll(filepath.Join(module, folder), 0o700); err != nil {
				t.Fatal(err)
			}
			write(t, module, example, withTodaysLevels(t, readFrom(t, release, example)))
			copyFolder(t, release, folder+"/testdata", module)
		}
		packages := len(examples)
		if copyFolder(t, release, "cmd/shmup", module) { // Its own tests play it to the end.
			packages++
		}
		if out := goTool(t, module, "test", "./..."); packages == 0 || strings.Count(out, "ok  ") != packages {
			t.Errorf("want %d packages to pass:\n%s", packages, out)
		}
	})
}

func TestTheReleasedLevelsWeaponsAndPatternsStillPassACheck(t *testing.T) {
	eachRelease(t, func(t *testing.T, release fs.FS) {
		dir := t.TempDir()
		copyFolder(t, release, "assets", dir)
		args := []string{"run", "./cmd/runner", "check"}
		for _, file := range find(t, release, "assets/levels/*.tmx", "assets/*.toml", "assets/patterns/*.xml") {
			args = append(args, filepath.Join(dir, file))
		}
		goTool(t, testenv.Root(t), args...)
	})
}
