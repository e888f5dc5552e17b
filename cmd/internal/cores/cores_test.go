package cores

import (
	"slices"
	"testing"
)

func TestEveryJobIsDoneOnce(t *testing.T) {
	times := make([]int, 5)
	Each([]int{4, 2, 0, 1, 3}, func(i int) { times[i]++ })
	if !slices.Equal(times, []int{1, 1, 1, 1, 1}) {
		t.Errorf("they were done %v times", times)
	}
}
