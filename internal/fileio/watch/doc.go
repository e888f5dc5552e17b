// Package watch tells a game loop that a file has been saved.
//
// Make a [Watcher] with [New] and ask [Watcher.Changed] once a frame. It watches
// folders, not files, because many editors save by putting a new file in the
// place of the old one. In a browser, which has no files, nothing ever changes.
package watch
