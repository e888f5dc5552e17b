package run

import (
	"strings"
	"testing"

	"kniferunner/internal/play/frame"
)

// recordFirstRoom has the autopilot clear one, and stops just inside the hall.
func recordFirstRoom(t *testing.T) frame.Summary {
	t.Helper()
	r := start(t, "-level gauntlet -autopilot -pick random -record run.replay")
	for r.Stage().Rooms == 0 {
		if r.Decided() {
			t.Fatal("the autopilot has lost the first room")
		}
		hold(r, 0, 1)
	}
	must(t, r.Close())
	return r.Summary()
}

func TestAWhatIfStopsInTheRoomThatItCannotFinish(t *testing.T) {
	workshop(t)
	recorded := recordFirstRoom(t)
	got := playOut(start(t, "-replay run.replay -damage 0")).Summary()
	if got.Rooms != 0 || got.Ticks >= recorded.Ticks {
		t.Errorf("a harmless knife has cleared %d rooms in %d of the %d ticks", got.Rooms, got.Ticks, recorded.Ticks)
	}
}

func TestAWhatIfAddsUpItsOwnRooms(t *testing.T) {
	workshop(t)
	save(t, "walk.tmx", `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16"><objectgroup>
<object class="solid" x="0" y="336" width="640" height="32"/><object class="player" x="48" y="336"><point/></object>
<object class="exit" x="300" y="336"><point/></object></objectgroup></map>`)
	save(t, "walk.txt", "120 right fire\n")
	r := playOut(start(t, "-level gauntlet -rooms walk.tmx -script walk.txt -record run.replay"))
	must(t, r.Close())

	recorded, got := r.Summary(), playOut(start(t, "-replay run.replay -count 2")).Summary()
	if got.Rooms != 1 || got.Bullets.Fired != 2*recorded.Bullets.Fired {
		t.Errorf("two at a time make %d bullets in %d rooms, and one at a time made %d", got.Bullets.Fired, got.Rooms, recorded.Bullets.Fired)
	}
}

func TestAMistakeInAUsersRoomIsToldOnce(t *testing.T) {
	workshop(t)
	save(t, "yard.tmx", `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16">
<properties><property name="room" value="areena"/></properties><objectgroup>
<object class="solid" x="0" y="336" width="640" height="32"/><object class="player" x="48" y="336"><point/></object>
</objectgroup></map>`)
	warnings := start(t, "-level gauntlet -rooms yard.tmx").Warnings()
	if strings.Count(strings.Join(warnings, "\n"), "areena") != 1 {
		t.Errorf("got %q", warnings)
	}
}
