package deal_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"kniferunner/internal/core/deal"
)

func anyCard(int) bool { return true }

func TestNothingComesAgainUntilAllHas(t *testing.T) {
	deck, dealt, rng := []int{0, 1, 2, 3, 4}, map[int]int{}, rand.New(rand.NewPCG(1, 2))
	for range 20 {
		var round []int
		for range deck {
			card, _ := deal.Next(deck, func(c int) int { return dealt[c] }, anyCard, rng.IntN)
			dealt[card]++
			round = append(round, card)
		}
		if slices.Sort(round); !slices.Equal(round, deck) {
			t.Fatalf("a round was %v", round)
		}
	}
}

func TestThoseThatAreAllowedHaveEvenOdds(t *testing.T) {
	const deals = 3000
	counts, rng := [6]int{}, rand.New(rand.NewPCG(1, 2))
	isEven := func(c int) bool { return c%2 == 0 }
	for range deals {
		card, _ := deal.Next([]int{0, 1, 2, 3, 4, 5}, func(int) int { return 0 }, isEven, rng.IntN)
		counts[card]++
	}
	for card, n := range counts {
		if isEven(card) && (n < 900 || n > 1100) || !isEven(card) && n > 0 {
			t.Errorf("%d came %d times in %d", card, n, deals)
		}
	}
	if _, found := deal.Next([]int{1}, func(int) int { return 0 }, isEven, rng.IntN); found {
		t.Error("one was dealt that is not allowed")
	}
}
