package level

import (
	"fmt"
	"slices"
	"testing"
)

const jsonMap = `{"type":"map","width":20,"height":10,"tilewidth":16,"tileheight":16,"properties":[{"name":"arsenal",%s}],
"layers":[{"type":"objectgroup","objects":[{"type":"gate","x":160,"width":16,"height":16,"properties":[{"name":"when",%[1]s}]}]}]}`

func xmlMap(rest string) string {
	property := func(name string) string {
		return `<properties><property name="` + name + `" ` + rest + `</property></properties>`
	}
	return mapOf(property("arsenal"), objects("", `<object type="gate" x="160" width="16" height="16">`+property("when")+`</object>`))
}

func TestArsenalAndWhenTakeLists(t *testing.T) {
	for _, text := range []string{
		xmlMap(`type="list"><item value="spear"/><item type="string" value="wasp"/>`),
		fmt.Sprintf(jsonMap, `"type":"list","value":[{"type":"string","value":"spear"},{"type":"string","value":"wasp"}]`),
		fmt.Sprintf(jsonMap, `"value":["spear","wasp"]`),
	} {
		l := folder{"map": text}.mustLoad(t)
		if !slices.Equal(l.Rules.Arsenal, []string{"spear", "wasp"}) || l.Rules.Things[0].When != "spear, wasp" || len(l.Report.Warnings) > 0 {
			t.Errorf("got the arsenal %q, when %q and warnings %q from\n%s", l.Rules.Arsenal, l.Rules.Things[0].When, l.Report.Warnings, text)
		}
	}
}

func TestAnEmptyListIsAsNone(t *testing.T) {
	for _, text := range []string{xmlMap(`type="list">`), fmt.Sprintf(jsonMap, `"type":"list","value":[]`)} {
		l := folder{"map": text}.mustLoad(t)
		if l.Rules.Arsenal != nil || l.Rules.Things[0].When != "" || len(l.Report.Warnings) > 0 {
			t.Errorf("got %+v and warnings %q", l.Rules, l.Report.Warnings)
		}
	}
}

func TestAValueOfATypeThatCannotBeReadIsWarnedOf(t *testing.T) {
	for _, text := range []string{
		xmlMap(`type="class" propertytype="Kit">` + properties("first", "spear")),
		xmlMap(`type="class" propertytype="Kit">`),
		xmlMap(`type="list"><item value="spear"/><item type="list"><item value="wasp"/></item>`),
		fmt.Sprintf(jsonMap, `"type":"class","propertytype":"Kit","value":{"value":"spear"}`),
		fmt.Sprintf(jsonMap, `"type":"list","value":[{"type":"class","value":{"first":"spear"}}]`),
	} {
		l := folder{"map": text}.mustLoad(t)
		got := l.Report.Warnings
		if l.Rules.Arsenal != nil || l.Rules.Things[0].When != "" || !says(got, "arsenal is ignored, as") || !says(got, "when is ignored, as") {
			t.Errorf("got %+v and warnings %q from\n%s", l.Rules, got, text)
		}
	}
}

func TestAListWhereOneValueBelongsIsWarnedOfAndChangesNothing(t *testing.T) {
	list := func(name string) string {
		return `<properties><property name="` + name + `" type="list"><item value="5"/></property></properties>`
	}
	for name, part := range map[string]string{
		"health":   objects("", `<object type="walker" x="300" y="144">`+list("health")+`</object>`),
		"gold":     list("gold"),
		"collides": objects(`name="collision"`, list("collides"), `<object y="144" width="320" height="16"/>`),
	} {
		l := mustLoadMap(t, part)
		if want := "map:2: " + name + " is ignored, as it is a list; give it one value"; !says(l.Report.Warnings, want) {
			t.Errorf("got %q, want %q", l.Report.Warnings, want)
		}
		if name == "collides" && says(l.Report.Guessed, "Nothing looks like ground") {
			t.Error("the list was read as false")
		}
	}
}
