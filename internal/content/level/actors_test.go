package level

import (
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/world/actor"
)

func withNumbers(class string, pairs ...string) string {
	text := `<object type="` + class + `" x="32" y="64"><properties>`
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		text += `<property name="` + name + `" value="` + value + `"/>`
	}
	return text + "</properties></object>"
}

func TestAnObjectPlacesAnAddedActorAndOverridesItsNumbers(t *testing.T) {
	files := fileio.Memory{
		"a.tmx": []byte(mapOf(floor, objects("",
			withNumbers("player", "speed=4", "health=5"),
			withNumbers("Bat", "speed=0", "Contact-Damage=5", "health=7", "width=0"),
			withNumbers("mk-2", "speed=100", "jump=1,5", "invulnerable=2s"),
			withNumbers("enemy", "speed=50"),
		))),
		"tiles.png": []byte(tilesPNG()),
		"a.toml":    []byte("actor.bat.base = 'walker'\nactor.mk-2.base = 'jumper'\nactor.player = { speed = 3, jump = 5 }"),
	}
	var before actor.Type
	l, err := Load("a.tmx", Options{Bundle: InMemory(files), Tune: func(c tuning.Config) (tuning.Loadout, error) {
		before = c.Actors[0]
		return c.Loadout, nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	if player := actor.Find(l.Rules.Actors, actor.Player); before.Speed != 4 || player.Speed != 4 || player.Health != 5 || player.Jump != 5 {
		t.Errorf("the player is %+v", player)
	}
	var got []string
	for _, thing := range l.Rules.Things {
		got = append(got, string(thing.Class)+"("+thing.Overrides+")")
	}
	if want := "bat(speed=0, contact-damage=5) mk-2(invulnerable=2s) walker()"; strings.Join(got, " ") != want || l.Rules.Things[0].Health != 7 {
		t.Errorf("it places %q, want %s", got, want)
	}
	if w := l.Report.Warnings; len(w) != 2 || !strings.Contains(w[0], "speed is ignored for this mk-2, as its speed is 100") || !strings.Contains(w[1], "jump is ignored") {
		t.Errorf("the warnings are %q", w)
	}
}
