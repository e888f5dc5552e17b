//go:build !js

package webtest

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// A build is the site's files, under a version and a stamp.
type build struct {
	files fstest.MapFS
	stamp string
}

// release returns the site as it would be if it had been built under another version.
func (s site) release(t *testing.T, number int) build {
	entries, err := os.ReadDir(s.dir)
	check(t, err)
	b := build{fstest.MapFS{}, fmt.Sprintf("%012d", number)}
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(s.dir, entry.Name()))
		check(t, err)
		b.files[entry.Name()] = &fstest.MapFile{Data: data}
	}
	stamp := regexp.MustCompile(`page\.js\?(\w+)`).FindSubmatch(b.files["index.html"].Data)[1]
	index, worker := b.files["index.html"], b.files["worker.js"]
	before := integrity(index.Data)
	index.Data = bytes.ReplaceAll(index.Data, stamp, []byte(b.stamp))
	worker.Data = bytes.ReplaceAll(worker.Data, stamp, []byte(b.stamp))
	worker.Data = bytes.ReplaceAll(worker.Data, before, integrity(index.Data))
	return b
}

func integrity(data []byte) []byte {
	sum := sha256.Sum256(data)
	return base64.StdEncoding.AppendEncode(nil, sum[:])
}

// with returns a build of which one file is wrong, as it is in the middle of an upload.
func (b build) with(name string, data []byte) build {
	b.files = maps.Clone(b.files)
	b.files[name] = &fstest.MapFile{Data: data}
	return b
}

// A fickleHost can be stopped and started at one address. It lets the browser's own cache
// keep nothing, so whatever works without it is the worker's doing.
type fickleHost struct {
	address string
	build   atomic.Pointer[build]
}

func newFickleHost(t *testing.T, first build) *fickleHost {
	const folder = "/knife runner/"
	h := &fickleHost{}
	h.build.Store(&first)
	server := httptest.NewUnstartedServer(http.StripPrefix(folder, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("Connection", "close")
		if b := h.build.Load(); b != nil {
			http.FileServerFS(b.files).ServeHTTP(w, r)
		}
	})))
	// Were the port given up, another program could take it.
	server.Config.ConnState = func(c net.Conn, _ http.ConnState) {
		if h.build.Load() == nil {
			_ = c.Close()
		}
	}
	server.Start()
	t.Cleanup(server.Close)
	h.address = server.URL + folder
	return h
}

func (h *fickleHost) stop()         { h.build.Store(nil) }
func (h *fickleHost) serve(b build) { h.build.Store(&b) }

// keeps is a condition: the worker is in charge, and has this build and no other.
func (b build) keeps() string {
	return fmt.Sprintf(`(await navigator.serviceWorker.getRegistration())?.active?.state == "activated" &&
		(await caches.keys()).map((name) => name.split(" ").pop()).join() == %q`, b.stamp)
}

// plays is a condition: the page is this build's, and a level is under way.
func (b build) plays(level string) string {
	return fmt.Sprintf(`game?.run?.level == %q && game.run.ticks > 0 && document.querySelector("script[src$='%s']")`, level, b.stamp)
}

// refusesUpdate has the browser look for a new worker, and reports whether that gave up.
const refusesUpdate = `navigator.serviceWorker.getRegistration().then((r) => r.update()).then(({ installing }) =>
	!installing || new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state == "redundant"))))`

func (s site) offline(t *testing.T) {
	first, second := s.release(t, 1), s.release(t, 2)
	host := newFickleHost(t, first)
	// A private tab could install nothing.
	b := tab{t, s.browser}.beside()
	b.do(chromedp.EmulateViewport(smallWidth, smallHeight), chromedp.Navigate(host.address))
	b.until(first.keeps())
	verdict, err := chromedp.Call(b.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	check(t, err)
	for _, reason := range verdict.InstallabilityErrors {
		t.Errorf("the page cannot be installed: %s", reason.ErrorID)
	}

	for _, name := range []string{"index.html", "game.wasm.gz"} {
		host.serve(second.with(name, []byte("of another build")))
		if !evaluate[bool](b, refusesUpdate) {
			t.Fatalf("the worker kept a build with the wrong %s", name)
		}
	}
	host.stop()
	b.do(chromedp.Navigate(host.address + "?level=range&weapon=spear#top"))
	b.until(first.plays("range") + ` && game.run.weapon == "spear"`)

	host.serve(second)
	b.do(chromedp.Navigate(host.address + "?level=meadow"))
	b.until(second.plays("meadow"))
	b.until(second.keeps())

	host.stop()
	b.do(chromedp.Navigate(host.address + "index.html?level=range"))
	b.until(second.plays("range"))
	b.do(chromedp.Navigate(host.address + "NOTICES.txt"))
	b.until(`document.body.innerText.startsWith("Knife Runner includes")`)
}
