package level

import (
	"slices"
	"testing"
)

func TestBuiltInMapsShareTheirDecodedImages(t *testing.T) {
	first, err := Load("meadow", Options{})
	if err != nil {
		t.Fatal(err)
	}
	second, err := Load("meadow", Options{})
	if err != nil {
		t.Fatal(err)
	}
	if len(first.Art.Images) == 0 || !slices.Equal(first.Art.Images, second.Art.Images) {
		t.Errorf("the %d images have been decoded again", len(first.Art.Images))
	}
}
