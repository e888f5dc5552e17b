package plot

import (
	"encoding/xml"
	"slices"
	"strconv"
	"strings"
	"testing"
)

type heatBox struct {
	X    float64 `xml:"x,attr"`
	Y    float64 `xml:"y,attr"`
	Fill string  `xml:"fill,attr"`
	Tip  string  `xml:"title"`
}

func drawHeatMap(t *testing.T, across, up []string, h Heat) (boxes []heatBox, texts []string) {
	t.Helper()
	var p struct {
		Boxes []heatBox `xml:"g>rect"`
		Texts []string  `xml:"g>text"`
	}
	svg := HeatMaps(h.Title, Scale{h.Title, across}, Scale{h.Title, up}, []Heat{h})
	if err := xml.Unmarshal(svg, &p); err != nil || strings.Contains(string(svg), "NaN") {
		t.Fatalf("%v in\n%s", err, svg)
	}
	return p.Boxes, p.Texts
}

func TestACellHasThePlaceOfItsLabelsAndTheColourOfItsValue(t *testing.T) {
	const pale, deep = "#fff7bc", "#102060"
	cells := []Cell{{Value: 1, Text: "one"}, {Text: "none", Missing: true}, {Value: 9, Text: "nine"}, {Value: 1, Text: "one"}}
	for low, fills := range map[bool][2]string{false: {pale, deep}, true: {deep, pale}} {
		boxes, _ := drawHeatMap(t, []string{"left", "right"}, []string{"low", "high"}, Heat{LowIsStrong: low, Cells: cells})
		want := []heatBox{
			{0, heatHeight / 2, fills[0], "left, low: one"}, {0, 0, missingColour, "left, high: none"},
			{heatWidth / 2, heatHeight / 2, fills[1], "right, low: nine"}, {heatWidth / 2, 0, fills[0], "right, high: one"},
		}
		if !slices.Equal(boxes[:len(want)], want) {
			t.Errorf("got %v, want %v", boxes[:len(want)], want)
		}
	}
}

func TestAHeatMapOfOneCellKeepsItsWordsAsText(t *testing.T) {
	const words = `</text><b>"&`
	for _, missing := range []bool{false, true} {
		boxes, texts := drawHeatMap(t, []string{words}, []string{words}, Heat{Title: words, Cells: []Cell{{Text: words, Missing: missing}}})
		if len(boxes) != 2 || boxes[0].Fill != boxes[1].Fill || !slices.Equal(slices.Compact(texts), []string{words}) {
			t.Errorf("got the cell and key %v, and the texts %q", boxes, texts)
		}
	}
}

func TestACrowdedHeatMapHasOnlyTheLabelsThatFit(t *testing.T) {
	var labels []string
	for i := range 50 {
		labels = append(labels, strconv.Itoa(100+i))
	}
	_, texts := drawHeatMap(t, labels, labels, Heat{Cells: slices.Repeat([]Cell{{Text: "0.00"}}, 50*50)})
	if most := heatWidth/(3*letterWidth) + heatHeight/textHeight; len(texts) < 10 || float64(len(texts)) > most {
		t.Errorf("%d texts: %q", len(texts), texts)
	}
}
