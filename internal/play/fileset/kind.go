package fileset

import (
	"io"
	"io/fs"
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

// tomlKey matches a line that gives one key a value. A script's aim comes after its ticks.
var tomlKey = regexp.MustCompile(`^("[^"]*"|'[^']*'|[^\s,;=])+\s*=`)

// KindOf goes by a file's extension where that settles it, and otherwise by its
// first line that is not a comment. What it cannot tell is tried as a level.
func KindOf(from fs.FS, file string) Kind {
	if from == fileio.Disk && level.IsBuiltIn(file) {
		return Level
	}
	if _, err := fs.Stat(from, file); from == fileio.Disk && err != nil && slices.Contains(tuning.PatternNames(), file) {
		return Pattern
	}
	head := readHead(from, file)
	if replay.Is(head) {
		return Replay
	}
	ext := extension(file)
	isText := ext == ".txt"
	if isText { // Notepad and phones add that after a file's own extension.
		ext = extension(file[:len(file)-len(ext)])
	}
	switch ext {
	case ".replay":
		return Replay
	case ".toml":
		return Weapons
	case ".tmx", ".tmj", ".json":
		return Level
	case ".bml", ".bulletml":
		return Pattern
	case ".xml":
		if tiledXML.Match(head) && !bulletML.Match(head) {
			return Level
		}
		return Pattern
	}
	return kindByContent(head, isText)
}

// kindByContent takes a .txt file for a script, unless it begins as no script can.
func kindByContent(head []byte, isText bool) Kind {
	switch line := firstLine(head); {
	case strings.HasPrefix(line, "<") && bulletML.Match(head):
		return Pattern
	case strings.HasPrefix(line, "<"), strings.HasPrefix(line, "{"):
		return Level
	case strings.HasPrefix(line, "["):
		return Weapons
	case isText:
		return Script
	case tomlKey.MatchString(line):
		return Weapons
	case line == "":
		return Level
	}
	return Script
}

// firstLine skips blank lines and comments.
func firstLine(head []byte) string {
	for line := range strings.Lines(string(head)) {
		line = strings.TrimSpace(line)
		if line != "" && line[0] != '#' {
			return line
		}
	}
	return ""
}

// readHead returns the start of an ordinary file as clean text. Its own reader
// reports any failure, and a pipe is left whole for that reader.
func readHead(from fs.FS, file string) []byte {
	const headSize = 64 << 10
	if fileio.IsSpecial(from, file) {
		return nil
	}
	f, err := from.Open(file)
	if err != nil {
		return nil
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, headSize))
	return fileio.Decode(head)
}
