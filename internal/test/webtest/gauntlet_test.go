//go:build !js

package webtest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// lateRun is a save whose run has taken many cards.
const lateRun = `{"version": 3, "gauntlet": {"run": {"holder": "a closed tab", "state": {
	"seed": "7", "step": "room", "rooms": 12, "cards": [
		"halo", "fan", "ricochet", "twins", "thunderhead", "triplet", "snare", "flak", "skewer", "lob", "pinball", "venom", "shrapnel", "comet"
	]}}}}`

func (s site) gauntlet(t *testing.T) {
	address := s.host(t, nil)
	b := newTab(s.browser, t)
	b.turnPhone(phoneShort, phoneLong)
	b.do(chromedp.Navigate(address + "?daily"))
	b.until(`game?.run?.level == "gauntlet" && game.screen == "play"`)
	b.do(chromedp.Reload())
	b.until(`game?.screen == "gauntlet" && game.controls.Continue`)

	evaluate[chromedp.Void](b, "void (localStorage['kniferunner/save'] = `"+lateRun+"`)")
	b.do(chromedp.Navigate(address))
	b.until(`game?.screen == "title"`)
	b.choose("The Gauntlet")
	b.until(`game.screen == "gauntlet"`)
	b.photograph("the Gauntlet's menu")
	b.choose("Continue", "pause", "Give up", "Yes, give up")
	b.until(`game.screen == "run over" && game.run.rooms == 12 && !JSON.parse(localStorage["kniferunner/save"]).gauntlet.run`)
	b.choose("Your build")
	b.photograph("the build")
	b.choose("Back")
	b.photograph("the end of a run, upright")
	b.turnPhone(phoneLong, phoneShort)
	b.photograph("the end of a run, sideways")
	b.choose("Open in the range")
	b.until(`game.run.level == "range"`)
}
