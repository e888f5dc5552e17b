package run

import (
	"math"
	"testing"
)

func TestGroundDrawnOverThePlayerLiftsThemOnReload(t *testing.T) {
	workshop(t)
	r := start(t, "-level flat.tmx")
	save(t, "flat.tmx", `<map orientation="orthogonal" width="100" height="23" tilewidth="16" tileheight="16"><objectgroup>
<object class="solid" x="0" y="256" width="1600" height="112"/><object class="player" x="480" y="256"><point/></object>
</objectgroup></map>`)
	must(t, r.ReloadLevel())
	hold(r, 0, 30)
	if feet := r.World().Player().Feet(); math.Abs(feet.X-3) > 0.05 || math.Abs(feet.Y-7) > 0.05 {
		t.Errorf("the player is at %v, and the ground's top at a height of 7", feet)
	}
}
