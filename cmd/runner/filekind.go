package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/replay"
)

// A fileKind is one of the things that runner check reads.
type fileKind string

const (
	levelFile   fileKind = "level"
	weaponFile  fileKind = "weapons"
	patternFile fileKind = "pattern"
	replayFile  fileKind = "replay"
	scriptFile  fileKind = "script"
)

// The roots that tell one sort of XML from another.
var (
	bulletML = regexp.MustCompile(`(?i)<(\w+:)?bulletml\b`)
	tiledXML = regexp.MustCompile(`<(map|tileset|template)\b`)
)

// kindOf goes by a file's extension where that settles it, and otherwise by its
// first line that is not a comment. What it cannot tell is tried as a level.
func kindOf(file string) fileKind {
	if slices.Contains(level.Names(), file) {
		return levelFile
	}
	if _, err := os.Stat(file); err != nil && slices.Contains(tuning.PatternNames(), file) {
		return patternFile
	}
	head, extension := readHead(file), strings.ToLower(filepath.Ext(file))
	switch {
	case replay.Is(head), extension == ".replay":
		return replayFile
	case extension == ".toml":
		return weaponFile
	case extension == ".tmx", extension == ".tmj", extension == ".json":
		return levelFile
	case bulletML.Match(head), extension == ".bml", extension == ".bulletml", extension == ".xml" && !tiledXML.Match(head):
		return patternFile
	}
	for line := range strings.Lines(string(head)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '<' || line[0] == '{':
			return levelFile
		case line[0] == '[' || strings.Contains(line, "="):
			return weaponFile
		default:
			return scriptFile
		}
	}
	if extension == ".txt" {
		return scriptFile
	}
	return levelFile
}

// readHead returns the start of an ordinary file as clean text. Its own reader
// reports any failure, and a pipe is left whole for that reader.
func readHead(file string) []byte {
	const headSize = 64 << 10
	if info, err := os.Stat(file); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	f, err := os.Open(file)
	if err != nil {
		return nil
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, headSize))
	return fileio.Decode(head)
}
