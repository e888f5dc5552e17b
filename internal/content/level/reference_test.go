package level

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/test/manual"
	"kniferunner/internal/test/testenv"
	"kniferunner/world"
	"kniferunner/world/actor"
)

// A reference is what the manual and Tiled are told of a class.
type reference struct {
	name, help string
	traits     world.Traits
	properties []world.Property
	overrides  []actor.Key
}

func references() []reference {
	var all []reference
	for _, c := range world.Classes() {
		all = append(all, reference{string(c), c.Help(), c.Traits(), c.Properties(), meaning(c).overrides()})
	}
	ground := reference{name: string(solid), help: "Ground: a rectangle, polygon, ellipse, capsule, polyline or tile"}
	ground.properties = propertiesOf[solid]
	return slices.Insert(all, 2, ground)
}

func TestTheManualFollowsFromTheKinds(t *testing.T) {
	tables := "| Class | What it is | Properties |\n|---|---|---|\n"
	for _, r := range references() {
		var names []string
		for _, p := range r.properties {
			names = append(names, "`"+p.Name+"`")
		}
		if r.overrides != nil {
			names = append(names, "[its numbers](#an-actors-numbers)")
		}
		tables += fmt.Sprintf("| `%s` | %s | %s |\n", r.name, r.help, strings.Join(names, ", "))
	}
	tables += "\n| Property | Meaning | Range |\n|---|---|---|\n"
	for _, p := range world.Properties() {
		values := fmt.Sprintf("%g to %g", p.Least, p.Most)
		switch {
		case p.Flag != nil:
			values = "true, false"
		case p.Choices != nil:
			values = strings.Join(p.Choices, ", ")
		case p.Line != nil:
			values = "an object, or its name"
		case p.List:
			values = fmt.Sprintf("%d bytes, or a list", maxTextSize)
		case p.Text != nil:
			values = fmt.Sprintf("%d bytes", maxTextSize)
		}
		tables += fmt.Sprintf("| `%s` | %s | %s |\n", p.Name, p.Help, values)
	}
	manual.WantParts(t, "docs/levels.md", map[string]string{"classes": tables})
}

func TestTheTiledProjectFollowsFromTheKinds(t *testing.T) {
	var classes []string
	for i, r := range references() {
		var members []string
		for _, p := range r.properties {
			typed := `"type": "float", "value": 0`
			switch {
			case p.Flag != nil:
				typed = `"type": "bool", "value": false`
			case p.Choices != nil:
				typed = fmt.Sprintf(`"type": "string", "propertyType": %q, "value": %q`, p.Name, p.Choices[0])
			case p.Line != nil:
				typed = `"type": "object", "value": 0`
			case p.Text != nil:
				typed = `"type": "string", "value": ""`
			}
			members = append(members, fmt.Sprintf(`{"name": %q, %s}`, p.Name, typed))
		}
		for _, key := range r.overrides { // As a number, one would start at 0, which is a speed too.
			members = append(members, fmt.Sprintf(`{"name": %q, "type": "string", "value": ""}`, key.Name))
		}
		slices.Sort(members)
		classes = append(classes, fmt.Sprintf(
			`  {"id": %d, "name": %q, "type": "class", "useAs": ["object", "tile"], "color": %q, "drawFill": %t, "members": [%s]}`,
			i+1, r.name, colourInTiled(r.traits), !r.traits.Region, strings.Join(members, ", ")))
	}
	for _, p := range world.Properties() {
		if p.Choices != nil {
			classes = append(classes, fmt.Sprintf(
				`  {"id": %d, "name": %q, "type": "enum", "storageType": "string", "values": ["%s"], "valuesAsFlags": false}`,
				len(classes)+1, p.Name, strings.Join(p.Choices, `", "`)))
		}
	}
	var members []string
	for _, name := range slices.Sorted(slices.Values(mapProperties)) {
		typed := `"type": "string", "value": ""`
		switch name {
		case configName:
			typed = `"type": "file", "value": ""`
		case "expert", "gold", "silver", "bronze", "throws", scaleProperty:
			typed = `"type": "float", "value": 0`
		}
		members = append(members, fmt.Sprintf(`{"name": %q, %s}`, name, typed))
	}
	classes = append(classes, fmt.Sprintf(
		`  {"id": %d, "name": "level", "type": "class", "useAs": ["map"], "color": "#ffa9b0c8", "drawFill": true, "members": [%s]}`,
		len(classes)+1, strings.Join(members, ", ")))
	project := `{"automappingRulesFile": "", "commands": [], "extensionsPath": "extensions", "folders": ["."], "propertyTypes": [` +
		"\n" + strings.Join(classes, ",\n") + "\n]}\n"
	if !json.Valid([]byte(project)) {
		t.Fatalf("this is not JSON:\n%s", project)
	}
	manual.WantFile(t, "assets/levels/"+TemplateProject, project)
}

func colourInTiled(is world.Traits) string {
	switch {
	case is.Harmful:
		return "#ffc42f42"
	case is.Pickup:
		return "#ffffe066"
	case is.Goal, is.Respawn:
		return "#ffb4e266"
	case is.Link, is.Signals, is.Throws:
		return "#ff3fb8c9"
	case is.Region:
		return "#ff7d379a"
	case is.Solid:
		return "#ffc08a54"
	}
	return "#ffa9b0c8"
}

// Tiled before 1.9 drops an object's class attribute, and every version keeps its type.
func TestWhatWeShipGivesClassesAsType(t *testing.T) {
	fragile := regexp.MustCompile(`<(object|tile)\b[^>]*\sclass=`)
	for _, pattern := range []string{"*.md", "docs/*.md", "assets/levels/*.t[ms]x"} {
		files, _ := filepath.Glob(filepath.Join(testenv.Root(t), pattern))
		if len(files) == 0 {
			t.Errorf("nothing matches %s", pattern)
		}
		for _, file := range files {
			if text, err := os.ReadFile(file); err != nil || fragile.Match(text) {
				t.Errorf("%s: found %q, error %v", file, fragile.Find(text), err)
			}
		}
	}
}

func TestTheTemplateFollowsFromTheKinds(t *testing.T) {
	l, err := Load("template", Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, class := range world.Classes() {
		placed := slices.ContainsFunc(l.Rules.Things, func(t world.Thing) bool { return t.Class == class })
		if !placed && class != world.Player && !class.Traits().Endless {
			t.Errorf("the template has no %s; place one in assets/levels/template.tmx", class)
		}
	}
}
