package screens

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReloadingGoesOnPastMissingFilesAndFolders(t *testing.T) {
	dir := t.TempDir()
	mapWith := func(part string) string { return strings.Replace(floorMap(20, ""), "</map>", part+"</map>", 1) }
	file := writeFile(t, filepath.Join(dir, "floor.tmx"), mapWith(`<imagelayer><image source="nowhere/sky.png"/></imagelayer>`))
	p := newPlayer(t, "-level", file)
	save := func(path, text, notice string) {
		t.Helper()
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		p.saves(path, text, notice)
	}
	const tileset = `<tileset tilewidth="16" tileheight="16"/>`
	save(file, mapWith(`<tileset firstgid="1" source="sets/new.tsx"/>`), "new.tsx is missing")
	save(filepath.Join(dir, "sets", "new.tsx"), tileset, "Level reloaded")

	// The map loads, but the world refuses a gate that a new template gives.
	gate := writeFile(t, filepath.Join(dir, "gate.tx"), `<template><object type="gate"><properties><property name="group" value="a"/></properties></object></template>`)
	save(file, floorMap(20, `<object template="gate.tx" x="200" y="100"/>`), "the gate")
	save(gate, `<template><object type="coin"/></template>`, "Level reloaded")
}
