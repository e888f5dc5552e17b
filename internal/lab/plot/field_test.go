package plot_test

import (
	"encoding/xml"
	"testing"

	"kniferunner/internal/lab/plot"
	"kniferunner/physics"
)

func TestAFieldsTitleStaysTextAndItsTrailsKeepTheirPixels(t *testing.T) {
	const title = `<script>"a" & b</script>.xml`
	var picture struct {
		Title  string `xml:"title"`
		Trails []struct {
			Points string `xml:"points,attr"`
		} `xml:"g>g>polyline"`
	}
	err := xml.Unmarshal(plot.Field{Title: title, Edge: 320, Trails: [][]physics.Vec{{{X: 1}, {X: -20, Y: 40}}}}.SVG(), &picture)
	if err != nil || picture.Title != title || len(picture.Trails) != 1 || picture.Trails[0].Points != "1.0,0.0 -20.0,40.0 " {
		t.Errorf("got %+v, %v", picture, err)
	}
}
