package level

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"kniferunner/world"
	"kniferunner/world/actor"
)

func TestAClassReadsOnlyThePropertiesThatItListsAndWarnsOfTheRest(t *testing.T) {
	const start = `<object type="player" x="8" y="144"/>`
	for _, r := range references() {
		object := `type="` + r.name + `" x="160" y="96" width="32" height="16"`
		plain := mustLoadMap(t, floor, objects("", start, with(object))).Rules
		for _, p := range world.Properties() {
			isOverride := slices.ContainsFunc(r.overrides, func(key actor.Key) bool { return key.Name == p.Name })
			if isOverride || slices.ContainsFunc(r.properties, func(listed world.Property) bool { return listed.Name == p.Name }) {
				continue
			}
			// The second value is one that no property of ours would take.
			for _, value := range []string{"1", strings.Repeat("x", maxTextSize+1)} {
				l := mustLoadMap(t, floor, objects("", start, with(object, p.Name, value)))
				want := fmt.Sprintf("map:3: %s is ignored, as the class %s takes", p.Name, r.name)
				if len(l.Rules.Things) != len(plain.Things) || len(plain.Things) > 0 && l.Rules.Things[0] != plain.Things[0] {
					t.Errorf("%s changes a %s to %+v", p.Name, r.name, l.Rules.Things)
				}
				if !says(l.Report.Warnings, want) {
					t.Errorf("got %q, want %q", l.Report.Warnings, want)
				}
			}
		}
	}
}

func TestAnUnusedPropertyIsFoundWhereverItIs(t *testing.T) {
	walker := `<tile id="4" type="walker">` + properties("mass", "8") + `</tile>`
	inTileset := func(part string) string {
		return strings.Replace(mapOf(floor, part), `<tile id="4" type="walker"/>`, walker, 1)
	}
	for _, c := range []struct{ text, place string }{
		{inTileset(tiles("", "5", "")), "map:1"},
		{inTileset(objects("", `<object gid="5" x="200" y="144"/>`)), "map:1"},
		{mapOf(floor, objects("", `<object template="walker.tx" x="200"/>`)), "walker.tx:1"},
	} {
		l := folder{"map": c.text, "walker.tx": "<template>" + with(`type="walker"`, "mass", "8") + "</template>"}.mustLoad(t)
		if want := c.place + ": mass is ignored, as the class walker takes only health, weapon,"; !says(l.Report.Warnings, want) {
			t.Errorf("got %q, want %q", l.Report.Warnings, want)
		}
	}
}

func TestOurPropertiesOnAnotherGamesObjectsAreListedAsIgnored(t *testing.T) {
	for _, object := range []string{`type="gem"`, `type="chest"`, ""} {
		l := mustLoadMap(t, floor, objects("", with(object, "health", "full", "weapon", "Sword of Dawn")))
		if says(l.Report.Warnings, "health") || !says(l.Report.Ignored, `"health", "weapon"`) {
			t.Errorf("<object %s>: %+v", object, l.Report)
		}
	}
}

func TestAThingIsNotBlamedForThePropertiesOfATileThatIsOnlyItsPicture(t *testing.T) {
	l := mustLoadMap(t, floor, objects("", `<object type="sign" gid="4" x="200" y="144"/>`)) // the tile is one-way
	if len(l.Report.Warnings) > 0 {
		t.Errorf("got %q", l.Report.Warnings)
	}
}

func TestAPropertyThatLacksItsPartnerIsWarnedOf(t *testing.T) {
	for _, c := range []struct{ class, name, partner string }{
		{"platform", "when", "dx"},
		{"platform", "period", "dy"},
		{"dummy", "period", "dx"},
		{"pin", "turn", "speed"},
		{"walker", "delay", "group"},
	} {
		object := `type="` + c.class + `" x="160" y="96" width="32" height="16"`
		got := mustLoadMap(t, floor, objects("", farStart, with(object, c.name, "2"))).Report.Warnings
		if want := "map:3: " + c.name + " has no effect without"; !says(got, want) {
			t.Errorf("%s: got %q, want %q", c.class, got, want)
		}
		if got := mustLoadMap(t, floor, objects("", farStart, with(object, c.name, "2", c.partner, "2"))).Report.Warnings; len(got) > 0 {
			t.Errorf("%s with %s: got %q", c.class, c.partner, got)
		}
	}
}

func TestThingsPaintedOnSceneryAreNamed(t *testing.T) {
	l := mustLoadMap(t, floor, tiles(`name="foreground"`, "         5", ""))
	if len(l.Rules.Things) > 0 || !says(l.Report.Ignored, `The layer "foreground" is scenery, so its tiles of the class walker are only pictures.`) {
		t.Errorf("got %+v", l.Report)
	}
}

func TestACardsWordsStayOneLineOfText(t *testing.T) {
	l := folder{"map": `{"type":"map","width":9,"height":9,"tilewidth":16,"tileheight":16,"properties":[
		{"name":"title","value":"My\u001b[2J\nlevel"},{"name":"blurb","value":"A\u0007bell"}]}`}.mustLoad(t)
	if l.Title != "My [2J level" || l.Blurb != "A bell" {
		t.Errorf("got %q and %q", l.Title, l.Blurb)
	}
}
