//go:build !js

package webtest

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"kniferunner/internal/test/testenv"
)

// patience bounds each wait. It is long because a busy machine draws a few frames a second.
const patience = time.Minute

// A window, in CSS pixels, for tests that do not look at the picture. Drawing without
// a graphics card is most of their time.
const smallWidth, smallHeight = 320, 180

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// scratchFolder is t.TempDir for a browser, whose helpers may write there a moment after it ends.
func scratchFolder(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "browser")
	check(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// startChromium starts a browser with a new profile, which lasts as long as the test.
func startChromium(t testing.TB, more ...chromedp.ExecAllocatorOption) context.Context {
	t.Helper()
	program := testenv.Program(t, "chromium")
	profile := scratchFolder(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program), chromedp.UserDataDir(profile),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot have one
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
	)
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	browser, _ := chromedp.NewContext(allocator)
	t.Cleanup(func() {
		_ = chromedp.Cancel(browser)
		stop()
	})
	check(t, chromedp.Do(browser))
	return browser
}

// A tab is a page with storage of its own.
type tab struct {
	t   testing.TB
	ctx context.Context
}

func newTab(browser context.Context, t testing.TB) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	check(t, chromedp.Do(ctx))
	return tab{t, ctx}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	check(b.t, chromedp.Do(b.ctx, steps...))
}

func call[P, R any](b tab, command cdp.Command[P, R], params P) {
	b.t.Helper()
	_, err := chromedp.Call(b.ctx, command, params)
	check(b.t, err)
}

func evaluate[T any](b tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	check(b.t, err)
	return value
}

// eventually tries until there is no error, or its patience runs out.
func eventually(try func() error) error {
	const pause = 30 * time.Millisecond
	for start := time.Now(); ; time.Sleep(pause) {
		if err := try(); err == nil || time.Since(start) > patience {
			return err
		}
	}
}

// await waits for a JavaScript condition, in which game is knifeRunner.status().
func await(t testing.TB, evaluate func(script string) (string, error), condition string) {
	t.Helper()
	// A page that is being left gives an error, and is asked again.
	err := eventually(func() error {
		state, err := evaluate(`(async game => await (` + condition + `) ? "" : JSON.stringify({ page: document.body.innerText, game }))` +
			`(window.knifeRunner?.status?.())`)
		if state != "" {
			return errors.New(state)
		}
		return err
	})
	if err != nil {
		t.Fatalf("it never came true that %s\n%v", condition, err)
	}
}

func (b tab) until(condition string) {
	b.t.Helper()
	await(b.t, func(script string) (string, error) {
		return chromedp.Run(b.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
	}, condition)
}

// settled is a promise that the game has seen the devices as they are, and drawn the outcome.
const settled = "(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return true })()"

func (b tab) settle() {
	b.t.Helper()
	evaluate[bool](b, settled)
}

func (b tab) key(kind input.DispatchKeyEventType, code string) {
	b.t.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: code, Key: code})
}

func (b tab) hold(code string)  { b.key(input.DispatchKeyEventTypeKeyDown, code) }
func (b tab) letGo(code string) { b.key(input.DispatchKeyEventTypeKeyUp, code) }

func (b tab) press(codes ...string) {
	for _, code := range codes {
		b.hold(code)
		b.letGo(code)
		b.settle()
	}
}

// touch adds fingers to those on the screen; they are numbered by their place in the list.
func (b tab) touch(fingers ...image.Point) {
	b.t.Helper()
	var points []*input.TouchPoint
	for i, at := range fingers {
		points = append(points, &input.TouchPoint{X: float64(at.X), Y: float64(at.Y), ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: points})
}

// slide moves the first finger.
func (b tab) slide(to image.Point) {
	b.t.Helper()
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{{X: float64(to.X), Y: float64(to.Y), ID: new(0.0)}},
	})
}

func (b tab) lift() {
	b.t.Helper()
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
	b.settle()
}

func (b tab) cancelTouches() {
	b.t.Helper()
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchCancel, TouchPoints: []*input.TouchPoint{}})
	b.settle()
}

func (b tab) tap(at image.Point) {
	b.touch(at)
	b.lift()
}

// photograph returns a screenshot, and leaves it among the test's artefacts.
func (b tab) photograph(name string) image.Image {
	b.t.Helper()
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	check(b.t, err)
	return keepPhoto(b.t, name, data)
}

func keepPhoto(t testing.TB, name string, data []byte) image.Image {
	t.Helper()
	check(t, os.WriteFile(filepath.Join(t.ArtifactDir(), name+".png"), data, 0o600))
	photo, err := png.Decode(bytes.NewReader(data))
	check(t, err)
	return photo
}
