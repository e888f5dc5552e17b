// Web is the game in a browser, where it has no disk and no other commands.
// "go run ./cmd/release serve" builds it, with the page in the folder beside this file.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"kniferunner/internal/play/link"
	"kniferunner/internal/ui/notice"
	"kniferunner/internal/ui/save"
	"kniferunner/internal/ui/screens"
	"kniferunner/internal/ui/sound"
)

// A page is the object that page.js offers the game.
type page struct{ js.Value }

func main() {
	p := page{js.Global().Get("knifeRunner")}
	game, err := newGame(p)
	if err != nil {
		corrected := ""
		if mistake, ok := errors.AsType[*link.Error](err); ok {
			corrected = mistake.Corrected
		}
		p.Call("refuse", err.Error(), corrected)
		return
	}
	followVisibility(game)
	p.Set("status", js.FuncOf(func(js.Value, []js.Value) any { return status(game) }))
	p.Call("begin")
	if err := errors.Join(screens.Show(context.Background(), game), game.Close()); err != nil {
		p.Call("fail", err.Error())
	}
}

func newGame(p page) (*screens.Game, error) {
	location := js.Global().Get("location")
	request, err := link.Parse(location.Get("search").String() + location.Get("hash").String())
	if err != nil {
		return nil, err
	}
	var inbox notice.Inbox
	show := func(warning string) {
		logWarnings(warning)
		inbox.Add(warning)
	}
	for _, warning := range request.Warnings {
		show(warning)
	}
	p.Set("warn", js.FuncOf(func(_ js.Value, args []js.Value) any {
		show(args[0].String())
		return nil
	}))
	warnOf := func(err error) { show(err.Error()) }
	store := save.Open(warnOf)
	if options := store.Options(); options.FullScreen { // a page may not open in it
		options.FullScreen = false
		store.SetOptions(options)
	}
	config := screens.ConfigOf(request)
	config.Store = store
	config.Speaker = sound.Open(request.Mute, warnOf)
	config.Warn = logWarnings
	config.Inbox = &inbox
	return screens.New(config)
}

// followVisibility tells the game when its tab is hidden, as it then gets no tick
// in which to find out.
func followVisibility(game *screens.Game) {
	document := js.Global().Get("document")
	tell := func() { game.SetHidden(document.Get("hidden").Bool()) }
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		tell()
		return nil
	}))
	tell()
}

func logWarnings(warnings ...string) {
	for _, w := range warnings {
		js.Global().Get("console").Call("warn", w)
	}
}

// status gives the browser's console the screen that is showing and the run so far.
func status(game *screens.Game) js.Value {
	text, err := json.Marshal(game.Status())
	if err != nil {
		return js.ValueOf(err.Error())
	}
	return js.Global().Get("JSON").Call("parse", string(text))
}
