package exchange

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"syscall/js"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/fileio"
	"kniferunner/internal/play/fileset"
	"kniferunner/internal/play/link"
)

// HasDisk is false: files come and go only through the browser.
const HasDisk = false

// Origin is where the flags come from, in a player's words.
const Origin = "the link"

// longestLink is the characters that usual web servers accept. They are not sent the fragment.
const longestLink = 8000

// A Port is the page: its address, the clipboard, downloads, and files dropped or picked.
type Port struct {
	queue
	picker   js.Value
	touching bool
	onLift   func() // or nil
}

// Open returns the port, which listens to the page from now on.
func Open(io.Writer, Desktop) *Port {
	p := &Port{queue: newQueue(), picker: element("input")}
	// It has no list of types, as phones refuse the extensions that they do not know.
	p.picker.Set("type", "file")
	p.picker.Set("multiple", true)
	p.picker.Set("hidden", true)
	window.Get("document").Get("body").Call("append", p.picker)
	listen(p.picker, "change", func(js.Value) {
		p.receive(p.picker.Get("files"))
		p.picker.Set("value", "") // so that the same file can be picked again
	})
	listen(window, "dragover", func(e js.Value) { e.Call("preventDefault") })
	listen(window, "drop", func(e js.Value) {
		e.Call("preventDefault")
		e.Call("stopPropagation") // Ebitengine hears only the canvas, and stops at some drops
		p.receive(e.Get("dataTransfer").Get("files"))
	})
	listen(window, "touchstart", func(js.Value) { p.touching = true })
	listen(window, "touchcancel", func(js.Value) {
		p.touching = false
		p.onLift = nil
	})
	listen(window, "touchend", func(js.Value) {
		do := p.onLift
		p.touching = false
		p.onLift = nil
		if do != nil {
			do()
		}
	})
	return p
}

// Listen does nothing, as the page calls.
func (p *Port) Listen() {}

// byGesture does what a browser allows only after a key, a click or a finger's lifting.
func (p *Port) byGesture(do func()) {
	if p.touching {
		p.onLift = do
	} else {
		do()
	}
}

// Pick opens the system's file picker.
func (p *Port) Pick() {
	p.byGesture(func() {
		if active := window.Get("navigator").Get("userActivation"); active.Truthy() && !active.Get("isActive").Bool() {
			p.queue <- Event{Err: errors.New("a browser opens files only for a key, a click or a tap")}
			return
		}
		p.picker.Call("click")
	})
}

func (p *Port) receive(list js.Value) {
	if files := window.Get("Array").Call("from", list); files.Length() > 0 { // the list itself does not last
		go func() { p.deliver(read(files)) }()
	}
}

func read(files js.Value) (fileset.Set, error) {
	var budget archive.Budget
	for i := range files.Length() {
		file := files.Index(i)
		if err := budget.Spend(file.Get("name").String(), uint64(file.Get("size").Float())); err != nil {
			return fileset.Set{}, err
		}
	}
	held := fileio.Memory{}
	for i := range files.Length() {
		name := files.Index(i).Get("name").String()
		if held.Has(name) {
			return fileset.Set{}, fmt.Errorf("%s: two of the files have this name, and a browser does not tell their folders; zip them first", name)
		}
		buffer, err := await(attempt(files.Index(i), "arrayBuffer"))
		if err != nil {
			return fileset.Set{}, fmt.Errorf("%s: the browser cannot read it; if it is a folder, zip it first", name)
		}
		held[name] = make([]byte, buffer.Get("byteLength").Int())
		js.CopyBytesToGo(held[name], window.Get("Uint8Array").New(buffer))
	}
	return fileset.FromMemory(held)
}

// Save gives a file to the browser's downloads.
func (p *Port) Save(f File) { p.save(f, "") }

func (p *Port) save(f File, why string) {
	const lifetime = 60_000 // milliseconds in which the browser may still be asking where to
	p.byGesture(func() {
		data, urls, anchor := window.Get("Uint8Array").New(len(f.Data)), window.Get("URL"), element("a")
		js.CopyBytesToJS(data, f.Data)
		// With a type of text, phones add ".txt" to the name.
		url := urls.Call("createObjectURL", window.Get("Blob").New([]any{data}, map[string]any{"type": "application/octet-stream"}))
		anchor.Set("href", url)
		anchor.Set("download", f.Name)
		anchor.Call("click")
		window.Call("setTimeout", urls.Get("revokeObjectURL"), lifetime, url)
		p.queue <- Event{Done: why + f.Name + " has gone to the browser's downloads."}
	})
}

// Share opens the share sheet of a phone or a tablet, and elsewhere copies the link. If the
// page may do neither, the link is put in its address. What is too much for a link is saved
// as a file.
func (p *Port) Share(o Offer) {
	query, fragment, _ := strings.Cut(o.Link, "#")
	target, navigator := addressWith(query), window.Get("navigator")
	target.Set("hash", "")
	fits := o.Link != "" && len(target.Get("href").String()) <= longestLink
	target.Set("hash", fragment)
	if !fits {
		p.save(o.File, "A link cannot hold "+o.What+", so ")
		return
	}
	p.byGesture(func() {
		sheet := navigator.Get("share").Truthy() && window.Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
		var shared js.Value
		if sheet {
			message := map[string]any{"title": window.Get("document").Get("title"), "url": target.Get("href")}
			if o.Boast != "" {
				message["text"] = o.Boast
			}
			shared = attempt(navigator, "share", message)
		}
		go func() {
			if sheet {
				if reason, err := await(shared); err == nil || reason.Get("name").String() == "AbortError" {
					return // the sheet has spoken for itself
				}
			}
			p.copyLink(target, o)
		}()
	})
}

// Send is [Port.Share] for a link that has no file to stand for it. If it must, it saves the link itself.
func (p *Port) Send(o Offer) {
	page := addressWith("")
	page.Set("hash", "")
	o.File = File{Name: linkFile, Data: []byte(page.Get("href").String() + o.Link + "\n")}
	p.Share(o)
}

func (p *Port) copyLink(target js.Value, o Offer) {
	if _, err := await(attempt(window.Get("navigator").Get("clipboard"), "writeText", target.Get("href"))); err == nil {
		p.queue <- Event{Done: "The link is copied. Whoever opens it has " + o.What + "."}
		return
	}
	if _, err := await(readdress(target)); err != nil {
		p.save(o.File, "This page may neither share nor copy a link, so ")
		return
	}
	p.queue <- Event{Done: "This page may not copy, so the link is now its address. Copy it from there."}
}

// Copy shows a line of text, and puts it on the clipboard if the page may.
func (p *Port) Copy(line string) {
	p.byGesture(func() {
		copied := attempt(window.Get("navigator").Get("clipboard"), "writeText", line)
		go func() {
			if _, err := await(copied); err == nil {
				line = "This is copied:\n" + line
			}
			p.queue <- Event{Done: line}
		}()
	})
}

// ForgetLoadout takes the weapons out of the page's address, so that a reload does not bring
// them back in place of the player's own.
func (p *Port) ForgetLoadout() {
	target := addressWith(link.WithoutLoadout(window.Get("location").Get("search").String()))
	if target.Get("href").String() != window.Get("location").Get("href").String() {
		done := readdress(target)
		go func() { _, _ = await(done) }() // a frame may forbid it
	}
}

func addressWith(query string) js.Value {
	target := window.Get("URL").New(window.Get("location").Get("href"))
	target.Set("search", query)
	return target
}

func readdress(target js.Value) js.Value {
	return attempt(window.Get("history"), "replaceState", nil, "", target)
}
