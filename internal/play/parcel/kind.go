package parcel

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

// A Kind is one of the sorts of file that the game reads.
type Kind string

// The kinds.
const (
	Level   Kind = "level"
	Weapons Kind = "weapons"
	Pattern Kind = "pattern"
	Replay  Kind = "replay"
	Script  Kind = "script"
)

// The roots that tell one sort of XML from another.
var (
	bulletML = regexp.MustCompile(`(?i)<(\w+:)?bulletml\b`)
	tiledXML = regexp.MustCompile(`<(map|tileset|template)\b`)
)

// KindOf goes by a file's extension where that settles it, and otherwise by its
// first line that is not a comment. What it cannot tell is tried as a level.
func KindOf(from fileio.Bundle, file string) Kind {
	if from == nil && slices.Contains(level.Names(), file) {
		return Level
	}
	if _, err := os.Stat(file); from == nil && err != nil && slices.Contains(tuning.PatternNames(), file) {
		return Pattern
	}
	head, extension := readHead(from, file), strings.ToLower(filepath.Ext(file))
	switch {
	case replay.Is(head), extension == ".replay":
		return Replay
	case extension == ".toml":
		return Weapons
	case extension == ".tmx", extension == ".tmj", extension == ".json":
		return Level
	case bulletML.Match(head), extension == ".bml", extension == ".bulletml", extension == ".xml" && !tiledXML.Match(head):
		return Pattern
	}
	for line := range strings.Lines(string(head)) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '<' || line[0] == '{':
			return Level
		case line[0] == '[' || strings.Contains(line, "="):
			return Weapons
		default:
			return Script
		}
	}
	if extension == ".txt" {
		return Script
	}
	return Level
}

// readHead returns the start of an ordinary file as clean text. Its own reader
// reports any failure, and a pipe is left whole for that reader.
func readHead(from fileio.Bundle, file string) []byte {
	const headSize = 64 << 10
	if data, held := from[file]; held {
		return fileio.Decode(data[:min(len(data), headSize)])
	}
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
