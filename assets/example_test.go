package assets_test

import (
	"fmt"
	"io/fs"
	"log"

	"kniferunner/assets"
)

func ExampleLevels() {
	maps, err := fs.Glob(assets.Levels(), "meadow.t*")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(maps)
	// Output: [meadow.tmx meadow.tsx]
}
