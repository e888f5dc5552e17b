package replay

import (
	"bytes"
	"compress/gzip"
	"errors"
	"testing"

	"kniferunner/world"
)

func TestZerosAtTheEndLoseNoMoreThanACutWould(t *testing.T) {
	b, _ := flatWorld(t)
	var file bytes.Buffer
	w := begin(t, &file, b)
	start := file.Len()
	for tick := 1; tick <= 300; tick++ {
		step(w, world.Command{Buttons: world.Input(tick / 7)})
		if tick%150 == 0 { // This ends a gzip stream.
			if err := w.Finish(); err != nil {
				t.Fatal(err)
			}
		}
	}
	for size := start; size <= file.Len(); size++ {
		kept := file.Bytes()[:size:size]
		cut, err := Parse(bytes.TrimRight(kept, "\x00"))
		if err != nil {
			t.Fatal(err)
		}
		for _, zeros := range []int{file.Len() - size, 10, 4096} {
			if r, err := Parse(append(kept, make([]byte, zeros)...)); err != nil || r.Ticks < cut.Ticks || r.Ticks > 300 {
				t.Fatalf("%d bytes of %d, then %d zeros: got %+v, %v; a cut leaves %d ticks", size, file.Len(), zeros, r, err, cut.Ticks)
			}
		}
	}
}

func TestAWrongChecksumInAFinishedRecordingIsNotTakenForACut(t *testing.T) {
	const emptyStream, trailer = 23, 8 // bytes
	b, _ := flatWorld(t)
	var file bytes.Buffer
	if err := begin(t, &file, b).Finish(); err != nil {
		t.Fatal(err)
	}
	file.Bytes()[file.Len()-emptyStream-trailer] ^= 1
	if _, err := Parse(file.Bytes()); !errors.Is(err, gzip.ErrChecksum) {
		t.Errorf("got %v, want a wrong checksum", err)
	}
}
