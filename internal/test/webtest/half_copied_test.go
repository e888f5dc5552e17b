//go:build !js

package webtest

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
)

// refusesWorker is [refusesUpdate], for a worker that may not even be read.
const refusesWorker = refusesUpdate + `.catch(() => true)`

func (s site) halfCopied(t *testing.T) {
	first, second := s.release(t, 1), s.release(t, 2)
	host := newFickleHost(t, first)
	b := tab{t, s.browser}.beside()
	b.do(chromedp.EmulateViewport(smallWidth, smallHeight), chromedp.Navigate(host.address))
	b.until(first.keeps())
	cutShort := func(name string) build {
		data := second.files[name].Data
		return second.with(name, data[:len(data)/2])
	}

	b.do(chromedp.Navigate(host.address + "NOTICES.txt")) // where no game takes the processor
	for _, name := range slices.Sorted(maps.Keys(second.files)) {
		host.serve(cutShort(name))
		if !evaluate[bool](b, refusesWorker) {
			t.Fatalf("the worker kept a build with half of %s", name)
		}
	}
	for _, broken := range []build{cutShort("page.js"), cutShort("index.html"), {files: fstest.MapFS{"other/file": {}}}} {
		host.serve(broken)
		b.do(chromedp.Navigate(host.address + "index.html?level=range"))
		b.until(first.plays("range"))
		b.until(first.keeps())
	}

	host.serve(second)
	b.do(chromedp.Navigate(host.address + "?level=range"))
	b.until(second.plays("range"))
	b.until(second.keeps())
}
