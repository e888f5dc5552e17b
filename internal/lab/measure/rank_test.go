package measure

import (
	"reflect"
	"testing"
)

func TestAWeaponIsBeatenByOneThatIsNeverSlower(t *testing.T) {
	in := func(seconds float64) Fight { return Fight{Killed: true, Seconds: seconds} }
	var none Fight
	got := Rank([][]Fight{
		{in(3), none, none},
		{in(2), in(5), none},
		{in(1), in(5), none},
		{in(4), in(0), none},
		{in(4), in(0), none},
	})
	want := []Standing{
		{[]bool{false, false, false}, 2}, // The second beats it too, but is itself beaten.
		{[]bool{false, false, false}, 2},
		{[]bool{true, false, false}, -1},
		{[]bool{false, true, false}, -1}, // Twins share a win, and neither beats the other.
		{[]bool{false, true, false}, -1},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
