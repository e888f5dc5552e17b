package overlay

import (
	"image"
	"runtime"
	"time"

	"kniferunner/internal/ui/draw"
)

// A Sample is what one tick cost.
type Sample struct {
	Time  time.Duration
	Bytes uint64 // allocated
}

// Add notes a tick for the graphs.
func (o *Overlay) Add(s Sample) {
	o.samples[o.added%len(o.samples)] = s
	o.added++
}

// Begin starts to measure a tick. Reading the exact garbage stops the program for
// some microseconds, so measure only while the overlay is open.
func (o *Overlay) Begin() {
	runtime.ReadMemStats(&o.memory)
	o.began = time.Now()
}

// End adds the sample of the tick since [Overlay.Begin].
func (o *Overlay) End() {
	took, before := time.Since(o.began), o.memory.TotalAlloc
	runtime.ReadMemStats(&o.memory)
	o.Add(Sample{took, o.memory.TotalAlloc - before})
}

func (o *Overlay) drawGraphs(area image.Rectangle) {
	// The least that a graph's height stands for, so that next to nothing looks it.
	const millisecondsHigh, kilobytesHigh = 1, 32
	upper, lower, right := area, area, draw.Style{Align: draw.Right}
	upper.Max.Y = area.Min.Y + area.Dy()/2 - 1
	lower.Min.Y = upper.Max.Y + 2

	o.drawGraph(upper, "tick", draw.Sky, millisecondsHigh, milliseconds)
	o.canvas.Label().Ink(draw.Sky).Fixed(o.mean(milliseconds), 2).Text(" ms").Draw(upper.Max.X, upper.Min.Y, right)

	o.drawGraph(lower, "garbage", draw.Pink, kilobytesHigh, kilobytes)
	withBytes(o.canvas.Label().Ink(draw.Pink), o.mean(kilobytes)).Draw(lower.Max.X, lower.Min.Y, right)
}

func milliseconds(s Sample) float64 { return s.Time.Seconds() * 1e3 }

func kilobytes(s Sample) float64 { return float64(s.Bytes) / 1e3 }

func (o *Overlay) mean(value func(Sample) float64) (mean float64) {
	count := min(o.added, len(o.samples))
	for _, s := range o.samples[:count] {
		mean += value(s) / float64(count)
	}
	return mean
}

// withBytes adds so many kilobytes to a label, in the unit that suits them.
func withBytes(label *draw.Label, kB float64) *draw.Label {
	switch {
	case kB >= 1e3:
		return label.Fixed(kB/1e3, 1).Text(" MB")
	case kB >= 1:
		return label.Fixed(kB, 1).Text(" kB")
	}
	return label.Fixed(kB*1e3, 0).Text(" B")
}

// drawGraph draws a bar for each sample, the newest on the right.
func (o *Overlay) drawGraph(area image.Rectangle, name string, ink draw.Color, top float64, value func(Sample) float64) {
	o.canvas.Text(name, area.Min.X, area.Min.Y, draw.Ash, draw.Style{})
	area.Min.Y += rowHeight
	o.canvas.Rect(area, draw.Ink)
	count, mean := min(o.added, len(o.samples)), o.mean(value)
	for top < 2*mean { // in doubles, so that the scale holds still; a lone spike is cut off
		top *= 2
	}
	for back := range count {
		share := min(value(o.samples[(o.added-1-back)%len(o.samples)])/top, 1)
		height := 1 + int(share*float64(area.Dy()-1))
		bar := draw.Box(area.Max.X-1-back, area.Max.Y-height, 1, height)
		o.canvas.Rect(bar, ink.Fade(0.4))
		o.canvas.Rect(draw.Box(bar.Min.X, bar.Min.Y, 1, 1), ink)
	}
}
