// Pack rebuilds atlas.png and atlas.txt from the art folder beside them.
// Run it with "go generate ./assets".
package main

import (
	"fmt"
	"os"

	"kniferunner/internal/ui/atlas"
)

const fileMode = 0o644

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "pack:", err)
		os.Exit(1)
	}
}

func run() error {
	picture, index, err := atlas.Pack(os.DirFS("art"))
	if err != nil {
		return fmt.Errorf("in art: %w", err)
	}
	if err := os.WriteFile("atlas.png", picture, fileMode); err != nil {
		return err
	}
	return os.WriteFile("atlas.txt", index, fileMode)
}
