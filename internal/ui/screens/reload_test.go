package screens

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestReloadingGoesOnPastMissingFilesAndFolders(t *testing.T) {
	dir := t.TempDir()
	mapWith := func(part string) string { return strings.Replace(floorMap(20, ""), "</map>", part+"</map>", 1) }
	file := writeFile(t, filepath.Join(dir, "floor.tmx"), mapWith(`<imagelayer><image source="nowhere/sky.png"/></imagelayer>`))
	p := newPlayer(t, "-level", file)
	save := func(path, text, notice string) {
		t.Helper()
		p.Notices.Dismiss()
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		writeFile(t, path, text)
		for wait := time.Now(); !strings.Contains(p.Notices.Text(), notice); p.hold(1) {
			time.Sleep(time.Millisecond)
			if time.Since(wait) > 10*time.Second {
				t.Fatalf("after saving %s the notice is %q, want %q", path, p.Notices.Text(), notice)
			}
		}
	}
	const tileset = `<tileset tilewidth="16" tileheight="16"/>`
	save(file, mapWith(`<tileset firstgid="1" source="sets/new.tsx"/>`), "new.tsx is missing")
	save(filepath.Join(dir, "sets", "new.tsx"), tileset, "Level reloaded")

	// The map loads, but the world refuses a gate that a new template gives.
	gate := writeFile(t, filepath.Join(dir, "gate.tx"), `<template><object type="gate"><properties><property name="group" value="a"/></properties></object></template>`)
	save(file, floorMap(20, `<object template="gate.tx" x="200" y="100"/>`), "the gate")
	save(gate, `<template><object type="coin"/></template>`, "Level reloaded")
}
