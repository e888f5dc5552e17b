package assets_test

import (
	"fmt"
	"io/fs"
	"log"

	"kniferunner/assets"
)

func ExampleLevels() {
	maps, err := fs.Glob(assets.Levels(), "*.tmx")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(maps)
	// Output: [caverns.tmx citadel.tmx endless.tmx meadow.tmx range.tmx template.tmx]
}
