package preview

import (
	"image"
	"image/color"
	"testing"
)

func TestThePreviewShowsRopesPinsPathsAndWires(t *testing.T) {
	img := Draw(load(t, write(t, t.TempDir(), "a.tmx", `<map width="20" height="10" tilewidth="16" tileheight="16"><objectgroup>
		<object class="solid" y="128" width="320" height="32"/><object class="player" x="16" y="128"/>
		<object class="crate" x="40" y="64" width="64" height="16"/><object class="pin" x="96" y="72"/>
		<object class="rope" x="48" y="8"><polyline points="0,0 0,60"/></object>
		<object name="way" x="140" y="20"><polyline points="0,0 100,0"/></object>
		<object class="platform" x="124" y="16" width="32" height="8"><properties><property name="path" value="way"/></properties></object>
		<object class="trigger" x="128" y="96" width="16" height="32"><properties><property name="signal" value="a"/></properties></object>
		<object class="gate" x="200" y="96" width="16" height="32"><properties><property name="when" value="a"/></properties></object>
		<object class="gate" x="120" y="40" width="32" height="16"><properties><property name="when" value="!a"/></properties></object>
		<object class="hint" x="260" y="100"/></objectgroup></map>`)))
	for at, want := range map[image.Point]color.NRGBA{
		{48, 40}: linkEdge, {96, 72}: linkEdge, {200, 20}: otherEdge, {170, 112}: wireEdge, {136, 80}: offEdge, {260, 100}: hintEdge,
	} {
		if got := img.RGBAAt(at.X, at.Y); got != premultiply(want) {
			t.Errorf("the pixel at %v is %v, want %v", at, got, want)
		}
	}
}
