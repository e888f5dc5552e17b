//go:build !js

package exchange

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"kniferunner/internal/fileio"
	"kniferunner/internal/play/fileset"
)

// HasDisk is true where files have paths. The game then lists them itself, as Ebitengine has
// no file picker.
const HasDisk = true

// Origin is where the flags come from, in a player's words.
const Origin = "the command line"

// A Port is the working directory, the terminal and whatever is dropped on the window.
type Port struct {
	queue
	terminal io.Writer
	desktop  Desktop
}

// Open returns the port. The terminal may be nil.
func Open(terminal io.Writer, desktop Desktop) *Port { return &Port{newQueue(), terminal, desktop} }

// Listen takes in what has been dropped. Call it in each of the window's ticks.
func (p *Port) Listen() {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return
	}
	paths, err := fileset.DroppedPaths(dropped)
	if err != nil {
		p.queue <- Event{Err: err}
		return
	}
	if len(paths) > 0 {
		p.deliver(fileset.FromDisk(paths...))
	}
}

// Pick does nothing; see [HasDisk].
func (p *Port) Pick() {}

// Save writes a file in the working directory, never over another.
func (p *Port) Save(f File) { p.save(f, "") }

func (p *Port) save(f File, more string) {
	name, ext := f.Name, filepath.Ext(f.Name)
	for n := 2; exists(name); n++ {
		name = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(f.Name, ext), n, ext)
	}
	if err := fileio.Write(name, f.Data); err != nil {
		p.queue <- Event{Err: fmt.Errorf("not saved: %w", err)}
		return
	}
	p.queue <- Event{Done: Saved(name) + more}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Share saves the file, since this game has no address to make a link of. It prints the end of
// the link, which any web build takes.
func (p *Port) Share(o Offer) {
	more := "\nSend it: whoever drops it on their game has " + o.What + "."
	if p.terminal != nil && o.Link != "" {
		if _, err := fmt.Fprintln(p.terminal, o.Link); err == nil {
			more += "\nThe terminal shows what to put after a web build's address for a link."
		}
	}
	p.save(o.File, more)
}

// Send prints a link that has no file to stand for it, and puts it on the clipboard or else in a file.
func (p *Port) Send(o Offer) {
	link := p.desktop.Page + o.Link
	use := "\nWhoever opens it has " + o.What + "."
	if p.desktop.Page == "" {
		use = "\nA friend opens it with runner 'LINK', or after the address of any web build."
	}
	if p.terminal != nil {
		_, _ = fmt.Fprintln(p.terminal, link) // The clipboard or the file has it too.
	}
	if p.desktop.Copy != nil && p.desktop.Copy(link) == nil {
		p.queue <- Event{Done: "The link is copied." + use}
		return
	}
	p.save(File{Name: linkFile, Data: []byte(link + "\n")}, use)
}

// Copy shows a line of text, and prints it where it can be copied from.
func (p *Port) Copy(line string) {
	if p.terminal != nil {
		if _, err := fmt.Fprintln(p.terminal, line); err == nil {
			line = "The terminal has this to copy:\n" + line
		}
	}
	p.queue <- Event{Done: line}
}

// ForgetLoadout does nothing, as a command line is not read again.
func (p *Port) ForgetLoadout() {}
