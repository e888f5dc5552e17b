//go:build !js

package webtest

import (
	"context"
	"flag"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"kniferunner/internal/test/testenv"
)

// A site is the web build, and a browser to visit it with.
type site struct {
	dir     string
	browser context.Context
}

var built = flag.String("site", "", "test the web build in this `folder` instead of making one")

// buildSite returns the folder that was named, or else that of a new build.
func buildSite(t testing.TB) string {
	t.Helper()
	if *built != "" {
		return *built
	}
	dir := t.TempDir()
	build := exec.Command(testenv.Program(t, "go"), "run", "kniferunner/cmd/release", "web", "-version", "v0.0.0", "-o", dir)
	out, err := build.CombinedOutput() // it refuses a download that is too large
	t.Logf("%s", out)
	check(t, err)
	return dir
}

// The parts share one build and one browser, which take longer than any of them.
func TestTheWebBuild(t *testing.T) {
	if *built == "" {
		testenv.Thorough(t)
	}
	s := site{browser: startChromium(t), dir: buildSite(t)}

	t.Run("is played by keyboard, with sound", s.keyboard)
	t.Run("is played by several fingers on a phone held either way", s.phone)
	t.Run("dashes at a tap and at a second jump, held either way", s.dashByTouch)
	t.Run("dashes and recalls with the mouse, which the browser leaves alone", s.dashByMouse)
	t.Run("is tuned by touch, held either way", s.tuneByTouch)
	t.Run("is rewound by touch, held either way", s.rewindByTouch)
	t.Run("links to the physics tests, which are poked by touch, held either way", s.physicsTests)
	t.Run("keeps a run of the Gauntlet, and ends it on a phone", s.gauntlet)
	t.Run("shares its options between tabs, and rests while hidden", s.twoTabs)
	t.Run("opens, keeps, shares and saves weapons, levels and runs", s.filesAndLinks)
	t.Run("shares a level as a link", s.levelLinks)
	t.Run("sends a run to a friend, who races it and sends one back", s.beatMyRun)
	t.Run("plays and scrubs a run saved on the desktop", s.desktopReplay)
	t.Run("plays in a frame that forbids gamepads", s.framed)
	t.Run("is sharp at every size and scale", s.sharp)
	t.Run("can be installed, plays with no network, and takes a new version", s.offline)
	t.Run("plays the kept version while a new one is half copied", s.halfCopied)
	t.Run("keeps its save, and passes it to and from the desktop", s.saves)
	t.Run("shows progress from a bare host, and corrects a bad link", s.slowHostAndBadValue)
	t.Run("opens a long complaint at its heading", s.sidewaysTrouble)
	t.Run("is as loud as its sliders say", s.volumes)
	t.Run("is won with a pad, from the title", s.pad)
	t.Run("pauses on leaving full screen, and says when there is none", s.fullScreen)
	t.Run("says when the game's file is missing", s.missingFile)
	t.Run("says when WebGL is missing", s.withoutWebGL)
	t.Run("is played in Firefox", s.inFirefox)
	t.Run("is played in WebKit", s.inWebKit)
}

// host serves the site from a folder below the root, and returns its address. If
// there is a sendGame, that answers for the game's own file.
func (s site) host(t *testing.T, sendGame func(w http.ResponseWriter, packed []byte)) string {
	const prefix, game = "/games/knife runner/", "game.wasm.gz"
	packed, err := os.ReadFile(filepath.Join(s.dir, game))
	check(t, err)
	files := http.StripPrefix(prefix, http.FileServer(http.Dir(s.dir)))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if sendGame != nil && path.Base(r.URL.Path) == game {
			sendGame(w, packed)
		} else {
			files.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + prefix
}

func (b tab) beforeEachPage(script string) {
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (b tab) wantTrouble(words ...string) {
	b.t.Helper()
	b.until(`document.getElementById("trouble").checkVisibility()`)
	b.photograph("trouble")
	text := evaluate[string](b, "document.body.innerText")
	for _, want := range words {
		if !strings.Contains(text, want) {
			b.t.Errorf("the page does not say %q:\n%s", want, text)
		}
	}
}

func (s site) slowHostAndBadValue(t *testing.T) {
	const markup = `<img src=x onerror=name=1>`
	seen, goOn := context.WithCancel(t.Context())
	defer goOn()
	address := s.host(t, func(w http.ResponseWriter, packed []byte) {
		w.Header()["Content-Type"] = nil // and, as it is sent in parts, it has no length
		_, _ = w.Write(packed[:len(packed)/2])
		w.(http.Flusher).Flush()
		<-seen.Done()
		_, _ = w.Write(packed[len(packed)/2:])
	})
	b := newTab(s.browser, t)
	b.do(chromedp.EmulateViewport(phoneShort, phoneLong), chromedp.Navigate(address+"?level=range&weapon=spaer&sped=30&damage="+url.QueryEscape(markup)+"#top"))
	b.until(`(bar => bar.checkVisibility() && bar.position > 0.25 && bar.position < 0.9)(document.querySelector("progress"))`)
	b.photograph("loading")
	goOn()
	b.wantTrouble("did you mean speed?", markup)
	if evaluate[bool](b, `document.querySelector("#trouble img") !== null`) {
		t.Error("the address was taken for HTML")
	}
	want := address + "?level=range&weapon=spear&speed=30#top"
	if fix := evaluate[string](b, `decodeURI(document.getElementById("fix").href)`); fix != want {
		t.Fatalf("the way out leads to %s, want %s", fix, want)
	}
	b.do(chromedp.EmulateViewport(smallWidth, smallHeight), chromedp.Click("#fix"))
	b.until(`game?.run?.level == "range" && game.run.weapon == "spear"`)
}

func (s site) sidewaysTrouble(t *testing.T) {
	b := newTab(s.browser, t)
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.turnPhone(phoneLong, phoneShort)
	b.do(chromedp.Navigate(s.host(t, nil) + "?weapon=spaer&sped=30&damage=x&count=y&spread=z&gravity=w"))
	b.wantTrouble("did you mean speed?")
	b.until(`document.activeElement.id == "fix" && document.getElementById("cover").scrollTop == 0`)
}

func (s site) missingFile(t *testing.T) {
	address := s.host(t, func(w http.ResponseWriter, _ []byte) { w.WriteHeader(http.StatusNotFound) })
	b := newTab(s.browser, t)
	b.do(chromedp.Navigate(address))
	b.wantTrouble("did not load", "404")
}

func (s site) withoutWebGL(t *testing.T) {
	address := s.host(t, nil)
	b := newTab(startChromium(t, chromedp.Flag("disable-3d-apis", true)), t)
	b.do(chromedp.EmulateViewport(1280, 720), chromedp.Navigate(address))
	b.wantTrouble("WebGL is missing")
}
