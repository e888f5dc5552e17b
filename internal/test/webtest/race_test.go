//go:build !js

package webtest

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

// straight is a level that is won by running right for two seconds.
const straight = `<map orientation="orthogonal" width="24" height="10" tilewidth="16" tileheight="16"><objectgroup>
<object type="player" x="32" y="128"/><object type="solid" x="0" y="128" width="384" height="32"/></objectgroup></map>`

func (b tab) runToTheResults() {
	b.t.Helper()
	b.touch(b.find("right"))
	b.until(`game.screen == "results"`)
	b.lift()
	evaluate[chromedp.Void](b, "new Promise(done => setTimeout(done, 2000))") // The results ignore a finger at first.
}

func (s site) beatMyRun(t *testing.T) {
	address := s.host(t, nil)
	phone := func(width, height int, link string) tab {
		b := newTab(s.browser, t)
		b.beforeEachPage(shareSheet)
		b.turnPhone(width, height)
		b.do(chromedp.Navigate(link))
		return b
	}
	send := func(b tab, row string) string {
		b.choose(row)
		b.until(`window.shared?.includes("beat=")`)
		link := evaluate[string](b, "window.shared")
		b.do(chromedp.Navigate("about:blank")) // Two games at once would be slow.
		return link
	}

	sender := phone(phoneLong, phoneShort, address)
	sender.until(`game?.screen == "title"`)
	sender.dismissNotice()
	sender.tap(sender.find("Options")) // The game now knows of the touch screen.
	sender.drop(write(t, filepath.Join(t.TempDir(), "straight.tmx"), straight))
	sender.until(`game.run?.ticks > 30`)
	sender.runToTheResults()
	link := send(sender, "Send: Beat my run")

	friend := phone(phoneShort, phoneLong, link)
	friend.until(`game?.screen == "invitation" && game.run.level == "straight" && game.run.ticks == 0`)
	friend.photograph("an invitation")
	friend.choose("Race")
	friend.until(`game.run.ticks > 60`)
	friend.photograph("a race")
	friend.runToTheResults()
	friend.photograph("a verdict")
	reply := send(friend, "Send your run back")

	sender.do(chromedp.Navigate(address))
	sender.until(`game?.screen == "title"`)
	evaluate[string](sender, fmt.Sprintf("location.href = %q", reply[:len(reply)-4])) // Only the fragment differs.
	sender.until(`game?.screen == "invitation" && game.notice.includes("only its score")`)
}
