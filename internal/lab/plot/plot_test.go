package plot

import (
	"encoding/xml"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"kniferunner/physics"
)

type picture struct {
	Labels []string `xml:"text"`
	Series []struct {
		Legend string `xml:"text"`
		Lines  []struct {
			Points string `xml:"points,attr"`
		} `xml:"polyline"`
	} `xml:"g"`
}

func draw(t *testing.T, series ...Series) (p picture) {
	t.Helper()
	svg := SVG(series)
	if err := xml.Unmarshal(svg, &p); err != nil || strings.Contains(string(svg), "NaN") {
		t.Fatalf("%v in\n%s", err, svg)
	}
	return p
}

func TestNamesStayText(t *testing.T) {
	const name = `</text><script>"&'`
	if p := draw(t, Series{Name: name}); len(p.Series) != 1 || p.Series[0].Legend != name {
		t.Errorf("got %+v", p.Series)
	}
}

func TestAnglesAreTrueAndPathsStayInTheFrame(t *testing.T) {
	for _, end := range []physics.Vec{{X: 40, Y: 10}, {X: 2, Y: 300}, {X: -20, Y: 5}, {X: 0.5, Y: 0.5}} {
		var x0, y0, x1, y1 float64
		p := draw(t, Series{Paths: [][]physics.Vec{{{}, end}}})
		if _, err := fmt.Sscanf(p.Series[0].Lines[0].Points, "%f,%f %f,%f", &x0, &y0, &x1, &y1); err != nil {
			t.Fatal(err)
		}
		if got := math.Atan2(y0-y1, x1-x0); math.Abs(got-end.Angle()) > 0.001 {
			t.Errorf("the line to %v is drawn at %v rad, want %v", end, got, end.Angle())
		}
		if x1 < left || x1 > left+frameWidth || y1 < top || y0 > top+maxHeight {
			t.Errorf("the line to %v ends at (%v, %v), outside the frame", end, x1, y1)
		}
	}
}

func TestAxesHaveRoundMarksAndUnits(t *testing.T) {
	p := draw(t, Series{Paths: [][]physics.Vec{{{}, {X: 40, Y: 3}}}})
	for _, want := range []string{"0", "5", "40", "height (m)", "distance from the muzzle (m)"} {
		if !slices.Contains(p.Labels, want) {
			t.Errorf("no label %q among %q", want, p.Labels)
		}
	}
}
