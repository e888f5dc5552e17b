package suggest

import (
	"strings"
	"testing"
)

func TestFixOffersTheNearestNameOrAllOfThem(t *testing.T) {
	names := []string{"speed", "spread", "lifetime"}
	const all = "use speed, spread or lifetime"
	for word, want := range map[string]string{
		"sped":      `did you mean "speed"?`,
		"SPRAED":    `did you mean "spread"?`,
		"life_tyme": `did you mean "lifetime"?`,
		"life":      `did you mean "lifetime"?`,
		"speed_mps": `did you mean "speed"?`,
		"colour":    all,
		"日本語の名前です":  all,
		"s":         all,
		"":          all,
	} {
		if got := Fix(word, names); got != want {
			t.Errorf("Fix(%q) = %s, want %s", word, got, want)
		}
	}
}

func TestADoubledLetterIsALikelierTypoThanAWrongOne(t *testing.T) {
	for _, names := range [][]string{{"seed", "speed"}, {"speed", "seed"}} {
		for word, want := range map[string]string{"sped": "speed", "seeed": "seed"} {
			if got, _ := Nearest(word, names); got != want {
				t.Errorf("Nearest(%q, %q) = %q, want %q", word, names, got, want)
			}
		}
	}
}

func TestEditDistanceCountsASwapAsOne(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want int
	}{{"fire", "fire", 0}, {"frie", "fire", 1}, {"", "fire", 4}, {"kitten", "sitting", 3}} {
		if got := editDistance([]rune(c.a), []rune(c.b)); got != c.want {
			t.Errorf("editDistance(%q, %q) = %d, want %d", c.a, c.b, got, c.want)
		}
	}
}

func TestQuoteIsShortAndHarmlessToATerminal(t *testing.T) {
	got := Quote("\x1b[2J" + strings.Repeat("é", 1000))
	if want := `"\x1b[2J` + strings.Repeat("é", maxQuoted-4) + `..."`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAlikeOffersOneNameOrTheThreeNearest(t *testing.T) {
	names := []string{"knife", "wasp", "plaice", "spear", "latch", "prance"}
	for word, want := range map[string]string{
		"spaer": `did you mean "spear"?`,
		"lancz": "the nearest names are latch, plaice and prance.", // They are two, three and three typos away.
	} {
		if got := Alike(word, names); got != want {
			t.Errorf("Alike(%q) = %s, want %s", word, got, want)
		}
	}
}
