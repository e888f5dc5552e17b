package main

import (
	"context"
	"errors"
	"os/exec"
	"runtime"
	"strings"
	"time"
)

// clipboardPrograms lists the system's own ways to copy standard input, as Ebitengine has no clipboard.
func clipboardPrograms() [][]string {
	switch runtime.GOOS {
	case "windows":
		return [][]string{{"clip"}}
	case "darwin":
		return [][]string{{"pbcopy"}}
	}
	return [][]string{{"wl-copy"}, {"xclip", "-selection", "clipboard"}, {"xsel", "--clipboard", "--input"}}
}

func copyToClipboard(text string) error {
	const patience = 2 * time.Second // The game stands still meanwhile.
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	for _, words := range clipboardPrograms() {
		program := exec.CommandContext(ctx, words[0], words[1:]...)
		program.Stdin = strings.NewReader(text)
		if program.Run() == nil {
			return nil
		}
	}
	return errors.New("no program here can copy to the clipboard")
}
