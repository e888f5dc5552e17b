//go:build !js

package webtest

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// noteMoments runs before the page's own scripts. Its promise gives the milliseconds from the start
// of the navigation until the game's code began to run, and until it had drawn a frame.
const noteMoments = `window.moments = new Promise((resolve) => {
	let running;
	const draw = WebGL2RenderingContext.prototype.drawElements;
	WebGL2RenderingContext.prototype.drawElements = function (...args) {
		WebGL2RenderingContext.prototype.drawElements = draw;
		requestAnimationFrame(() => resolve({ running, drawn: performance.now() }));
		return draw.apply(this, args);
	};
	addEventListener("DOMContentLoaded", () => {
		const run = Go.prototype.run;
		Go.prototype.run = function (instance) {
			running = performance.now();
			return run.call(this, instance);
		};
	});
})`

// BenchmarkColdStart times a first visit by the clock, in a new browser each time, until the first
// frame has been drawn. The slow host sends 20 Mbit a second.
func BenchmarkColdStart(b *testing.B) {
	dir := buildSite(b)
	for _, visit := range []struct {
		name, query    string
		bytesPerSecond int
	}{
		{"title", "", 0},
		{"meadow", "?level=meadow", 0},
		{"tempest", "?level=tempest", 0},
		{"meadow-from-a-slow-host", "?level=meadow", 2_500_000},
	} {
		b.Run(visit.name, func(b *testing.B) {
			server := httptest.NewServer(paced(http.FileServer(http.Dir(dir)), visit.bytesPerSecond))
			defer server.Close()
			var loading, total float64
			for b.Loop() {
				tab := newTab(startChromium(b), b)
				call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: smallWidth, Height: smallHeight, DeviceScaleFactor: 1})
				call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: noteMoments})
				tab.do(chromedp.Navigate(server.URL + "/" + visit.query))
				moments := evaluate[struct{ Running, Drawn float64 }](tab, "moments")
				loading += moments.Running
				total += moments.Drawn
				tab.do(chromedp.Navigate("about:blank")) // The game would slow the next visit.
			}
			b.ReportMetric(total*float64(time.Millisecond)/float64(b.N), "ns/op")
			b.ReportMetric(loading/float64(b.N), "loading-ms")
			b.ReportMetric((total-loading)/float64(b.N), "starting-ms")
		})
	}
}

// paced limits the rate of each answer, unless that rate is 0.
func paced(files http.Handler, bytesPerSecond int) http.Handler {
	if bytesPerSecond == 0 {
		return files
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		files.ServeHTTP(&pacedWriter{w, bytesPerSecond, time.Now()}, r)
	})
}

type pacedWriter struct {
	http.ResponseWriter
	bytesPerSecond int
	due            time.Time
}

func (w *pacedWriter) Write(data []byte) (int, error) {
	w.due = w.due.Add(time.Duration(len(data)) * time.Second / time.Duration(w.bytesPerSecond))
	time.Sleep(time.Until(w.due))
	return w.ResponseWriter.Write(data)
}
