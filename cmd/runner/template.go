package main

import (
	"fmt"
	"path/filepath"

	"kniferunner/internal/content/level"
)

func template(args []string) error {
	folders, err := parseWithWords(newFlagSet("template"), args)
	if err != nil {
		return err
	}
	if len(folders) != 1 || folders[0] == "" {
		return usagef("give one folder to write into: runner template DIR")
	}
	if err := level.WriteTemplate(folders[0]); err != nil {
		return err
	}
	project, start := filepath.Join(folders[0], level.TemplateProject), filepath.Join(folders[0], level.TemplateMap)
	_, err = fmt.Printf("Open %s in Tiled, and then %s.\nGive the map to runner -level: each save reloads the game.\n", project, start)
	return err
}
