package replay

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"
	"time"

	"kniferunner/internal/core/param"
)

func TestAVersion1WeaponIsReadAndWrittenExactly(t *testing.T) {
	const pairs = `"name":"a","delay_ns":16666667,"count":2,"angle":-0,"spread":3,"inherit":0.1,"speed":25.000000000000004,` +
		`"kind":"ball","sprite":"orb","size":0.5,"gravity":-0,"homing":0,"lifetime_ns":9007199254740993,"recoil":4,"damage":5,` +
		`"knockback":6,"pierce":7,"bounces":8,"rebound":0.9,"blast":10,"impact":"b","pool":11,"when_full":"refuse"`
	w, err := decode[storedWeapon]([]byte("{" + pairs + "}"))
	if err != nil || !math.Signbit(w.Angle) || w.Delay != 16666667*time.Nanosecond || w.WhenFull != "refuse" {
		t.Fatalf("got %+v, %v", w, err)
	}
	text, err := json.Marshal(w)
	if err != nil {
		t.Fatal(err)
	}
	written := "," + strings.Trim(string(text), "{}") + ","
	for pair := range strings.SplitSeq(pairs, ",") {
		if !strings.Contains(written, ","+pair+",") {
			t.Errorf("%s lacks %s", text, pair)
		}
	}
}

func TestEachParameterIsStoredUnderItsName(t *testing.T) {
	for _, row := range param.Table {
		field, _ := reflect.TypeFor[storedWeapon]().FieldByName(row.Field)
		want := strings.ReplaceAll(row.Name, "-", "_")
		switch {
		case row.Name == "pattern":
			want = "-"
		case field.Type == reflect.TypeFor[time.Duration]():
			want += "_ns"
		}
		if got := field.Tag.Get("json"); got != want {
			t.Errorf("%s has the key %q, want %q", row.Field, got, want)
		}
	}
}
