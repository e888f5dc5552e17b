package hall

import (
	"image"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/ui/controls"
	"kniferunner/internal/ui/draw"
	"kniferunner/internal/ui/sound"
	"kniferunner/physics"
	"kniferunner/world"
)

// A visit is a hall in play.
type visit struct {
	*Hall
	live *frame.Live
}

func visitHall(t *testing.T, state gauntlet.State) visit {
	t.Helper()
	rooms, err := gauntlet.BuiltInRooms()
	must(t, err)
	g, err := gauntlet.New(state, gauntlet.Source{Rooms: rooms})
	must(t, err)
	stage, err := g.Stage()
	must(t, err)
	w, err := world.New(stage.Level.Rules, stage.Settings)
	must(t, err)
	canvas, err := draw.NewCanvas()
	must(t, err)
	canvas.Discards = true

	v := visit{New(canvas, controls.New()), frame.NewLive(w)}
	v.live.SetStage(stage.Frame)
	v.CrowdHealth = g.TrialHealth()
	v.Show(v.live.Frame())
	t.Cleanup(v.Close)
	return v
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func offering(cards ...string) gauntlet.State {
	return gauntlet.State{Step: gauntlet.AtCards, Rooms: 1, Offer: cards}
}

// settle lets the choices be dealt, and returns what is heard.
func (v visit) settle() (heard []sound.Effect) {
	for range settled {
		v.live.World().Do(world.Command{})
		if effect, due := v.Observe(v.live.Frame()); due {
			heard = append(heard, effect)
		}
	}
	return heard
}

func (v visit) draw() { v.Draw(draw.NewCamera(v.frame.View, v.frame.View, 1)) }

// wordsOn returns what is written on the first choice, and fails if a line runs off it or over another.
func (v visit) wordsOn(t *testing.T) string {
	t.Helper()
	var lines []draw.TextLine
	v.canvas.OnText = func(line draw.TextLine) { lines = append(lines, line) }
	v.draw()
	v.canvas.OnText = nil

	place := v.Place(v.offers[0].Choice)
	lines = slices.DeleteFunc(lines, func(line draw.TextLine) bool { return !line.Area.Overlaps(place) })
	var words []string
	for i, line := range lines {
		overprints := slices.ContainsFunc(lines[:i], func(other draw.TextLine) bool { return other.Area.Overlaps(line.Area) })
		if overprints || !line.Area.In(place) {
			t.Errorf("%q is out of place, at %v on %v", line.Text, line.Area, place)
		}
		words = append(words, line.Text)
	}
	return strings.Join(words, " ")
}

const settled = firstDeal + 5*dealGap + dealTicks

func TestEveryCardHasItsOwnIconAndRoomForItsWordsAndTwoChanges(t *testing.T) {
	v := visitHall(t, offering("fan"))
	v.settle()
	shown := v.offers[0].Choice
	shown.Changes = []string{"Goes on the fork", "Passes through 100 > 0.25"}
	for _, card := range (tuning.Loadout{}).AllCards() {
		shown.Name = card.Name
		shown.Title = card.Title
		shown.Text = card.Text
		words := v.wordsOn(t)
		for _, want := range []string{card.Title, card.Text, "Goes on the fork", "0.25 100 Passes through"} {
			if !strings.Contains(words, want) {
				t.Errorf("%s says %q, without %q", card.Name, words, want)
			}
		}
		if v.canvas.CardIcon(card.Name) == v.canvas.CardIcon("a user's") {
			t.Errorf("%s has no icon", card.Name)
		}
	}
}

func TestAUsersLongWordsAreCutWithAnEllipsis(t *testing.T) {
	for _, piece := range []string{"word ", "w", "w\n"} {
		v := visitHall(t, offering("fan"))
		v.settle()
		shown, long := v.offers[0].Choice, strings.Repeat(piece, 200/len(piece))
		shown.Title = long
		shown.Text = long
		shown.Family = strings.Repeat("w", 200)
		if words := v.wordsOn(t); strings.Count(words, "…") != 3 || !strings.Contains(words, "At a time") {
			t.Errorf("the card says %q", words)
		}
	}
}

func TestAChoiceOfAnySizeIsDrawnOrLeftOut(t *testing.T) {
	v := visitHall(t, offering("wildfire"))
	v.settle()
	texts, shown := 0, v.offers[0].Choice
	v.canvas.OnText = func(draw.TextLine) { texts++ }
	for _, shown.Kind = range []frame.ChoiceKind{frame.CardChoice, frame.WareChoice, frame.DoorChoice} {
		var drawn []int
		for _, metres := range []float64{0, 0.2, -3, 3, 40} {
			shown.Area.Max = shown.Area.Min.Add(physics.Vec{X: metres, Y: metres})
			texts = 0
			v.draw()
			drawn = append(drawn, texts)
		}
		if drawn[0] != drawn[1] || drawn[4] <= drawn[0] {
			t.Errorf("a %s of each size brings %v lines", shown.Kind, drawn)
		}
	}
}

func TestARiseIsGreenAndAFallIsRed(t *testing.T) {
	for line, want := range map[string]draw.Color{"At a time 3 > 12": draw.Lime, "Damage each 10 > 9.5": draw.Flame} {
		if c, ok := parseChange(line); !ok || c.colour() != want {
			t.Errorf("%q is read as %+v", line, c)
		}
	}
	if c, ok := parseChange("Goes on the fork"); ok {
		t.Errorf("a remark is read as %+v", c)
	}
}

func TestEachCardIsDealtWithASoundAndPlaysItsOwnWeapon(t *testing.T) {
	v := visitHall(t, offering("fan", "twins", "starburst"))
	if heard := v.settle(); !slices.Equal(heard, []sound.Effect{sound.Deal, sound.Deal, sound.Deal}) {
		t.Errorf("the deal sounds like %v", heard)
	}
	for i, want := range []int{3, 2, 8} {
		if trial := v.offers[i].preview.trial.World; trial.InHand().Count != want || trial.Score().Shots < want {
			t.Errorf("the picture of %s has thrown %d, at %d a time", v.offers[i].Name, trial.Score().Shots, trial.InHand().Count)
		}
	}
	if v.pickedOut() != 1 || v.ChoiceAt(image.Pt(draw.Width/2, 1)) != None {
		t.Errorf("the choice %d is picked out, with the player below the middle one", v.pickedOut())
	}
}

func TestBuyingAWareDealsNothingAgainButCards(t *testing.T) {
	stage := visitHall(t, offering("fan")).stage
	stage.Taken = &stage.Choices[1] // That is the shuffle.
	if card, ware := dealtAt(stage, 0), dealtAt(stage, 2); card < 0 || ware >= 0 {
		t.Errorf("the card is dealt at tick %d, and the other ware at %d", card, ware)
	}
}

func TestDrawingAHallMakesNoGarbage(t *testing.T) {
	for _, state := range []gauntlet.State{offering("fan", "wildfire", "halo"), {Step: gauntlet.AtDoors, Rooms: 1}} {
		v := visitHall(t, state)
		v.Coaching = true
		v.settle()
		drawAll := func() {
			v.draw()
			v.DrawList(draw.Box(0, 0, 200, 300))
		}
		if allocations := testing.AllocsPerRun(5, drawAll); allocations > 0 {
			t.Errorf("a frame at the %s makes %g allocations", state.Step, allocations)
		}
	}
}
