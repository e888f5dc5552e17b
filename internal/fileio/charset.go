//go:build !js

package fileio

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// Charset returns the encoding that an XML declaration names. An unknown one is
// read as UTF-8, and so is UTF-16, which only a byte-order mark can announce.
func Charset(label string) encoding.Encoding {
	named, err := htmlindex.Get(label)
	if name, _ := htmlindex.Name(named); err != nil || strings.HasPrefix(name, "utf-16") {
		return encoding.Nop
	}
	return named
}
