package main

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestLongWorkLogsItsProgressEveryTwoSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		log := progressLog{out: &out, last: time.Now()}
		for second := range 6 {
			log.note("knife, 1 of 2", float64(second)/8)
			time.Sleep(time.Second)
		}
		if want := "25% done: knife, 1 of 2\n50% done: knife, 1 of 2\n"; out.String() != want {
			t.Errorf("got %q, want %q", &out, want)
		}
	})
}
