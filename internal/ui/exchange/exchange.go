// Package exchange passes links and files between the game and the system round it. A
// desktop and a browser each have their own [Port], with the same methods.
package exchange

import (
	"path/filepath"

	"kniferunner/internal/play/fileset"
)

// An Event is something that has come in, or the outcome of what was sent out. It has one
// of its fields.
type Event struct {
	Files *fileset.Set // was dropped or picked
	Done  string       // says what has become of a link or a file
	Err   error
}

// A queue takes events from any goroutine to the game's.
type queue chan Event

func newQueue() queue {
	const room = 16 // events, of which a player causes one at a time
	return make(queue, room)
}

// Next returns the oldest event that has not been returned, if there is one.
func (q queue) Next() (Event, bool) {
	select {
	case e := <-q:
		return e, true
	default:
		return Event{}, false
	}
}

func (q queue) deliver(files fileset.Set, err error) {
	if err != nil {
		q <- Event{Err: err}
	} else {
		q <- Event{Files: &files}
	}
}

// A File is something to save.
type File struct {
	Name string
	Data []byte
}

// An Offer is something to share, as a link if that can be done and otherwise as a file.
type Offer struct {
	What string // It is named in the player's words, such as "this level".
	Link string // It follows the page's address, and begins with "?" or "#". It is "" if there can be none.
	File File

	Boast string // It goes with the link on a share sheet, and may be "".
}

// A Desktop is what the downloaded game needs in order to give a link. It may be empty.
type Desktop struct {
	Page string             // This is the address of a web build.
	Copy func(string) error // It puts a text on the clipboard.
}

// linkFile holds a link that could be given in no other way.
const linkFile = "link.txt"

// Saved tells the player where a file has been written.
func Saved(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	return "Saved " + filepath.Base(path) + " in " + filepath.Dir(path)
}
