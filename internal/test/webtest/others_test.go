//go:build !js

package webtest

import (
	"encoding/json"
	"flag"
	"image"
	"testing"
)

var webKit = flag.Bool("webkit", false, "also play in WebKitGTK, which needs WebKitWebDriver")

// A visitor is a window of a browser other than Chromium.
type visitor struct {
	t    *testing.T
	send driver
}

func ask[T any](v visitor, c command, params object) (T, error) {
	var answer struct{ Value T }
	text, err := v.send(c, params)
	if err == nil {
		err = json.Unmarshal(text, &answer)
	}
	return answer.Value, err
}

func (v visitor) do(c command, params object) {
	v.t.Helper()
	_, err := v.send(c, params)
	check(v.t, err)
}

func (v visitor) open(address string) { v.do(navigate, object{"url": address}) }

// evaluate runs a script as the page would, and not in the driver's own sandbox.
func (v visitor) evaluate(script string) (string, error) {
	return ask[string](v, execute, object{"script": "return window.eval(arguments[0])", "args": []string{script}})
}

func (v visitor) until(condition string) {
	v.t.Helper()
	await(v.t, v.evaluate, condition)
}

// WebDriver's names for keys.
const keySpace, keyEscape, keyUp, keyRight = " ", "\uE00C", "\uE013", "\uE014"

func (v visitor) hold(keys ...string)  { v.keys("keyDown", keys) }
func (v visitor) letGo(keys ...string) { v.keys("keyUp", keys) }

func (v visitor) keys(motion string, keys []string) {
	v.t.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": motion, "value": key})
	}
	v.do(act, object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

func (v visitor) photograph(name string) image.Image {
	v.t.Helper()
	data, err := ask[[]byte](v, screenshot, object{})
	check(v.t, err)
	return keepPhoto(v.t, name, data)
}

func (s site) inFirefox(t *testing.T) { s.playIn(visitor{t, startFirefox(t)}) }

func (s site) inWebKit(t *testing.T) {
	if !*webKit {
		t.Skip("it is not asked for with -webkit")
	}
	s.playIn(visitor{t, startWebKit(t)})
}

// playIn sets a record, and then with the host stopped follows a link and plays.
func (s site) playIn(v visitor) {
	const record = `JSON.parse(localStorage["kniferunner/save"] ?? "{}").best_endless_metres > 0`
	build := s.release(v.t, 1)
	host := newFickleHost(v.t, build)
	v.open(host.address + "?level=endless")
	v.until(build.plays("endless"))
	v.hold(keyRight)
	v.until("game.run.player.x > (window.firstX ??= game.run.player.x) + 1 || " + record)
	v.hold(keyEscape)
	v.letGo(keyRight, keyEscape)
	v.until(record)
	v.until(build.keeps())

	host.stop()
	v.open(host.address + "?level=meadow")
	v.until(build.plays("meadow") + " && game.run.ticks > 30 && " + record)
	_, err := v.evaluate(watchForAllAtOnce + `; ""`)
	check(v.t, err)
	v.hold(keySpace, keyRight, keyUp)
	v.until("allAtOnce")
	photo := v.photograph("play")
	tab{t: v.t}.wantPicture(photo, photo.Bounds())
}
