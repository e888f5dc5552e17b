package main

import "errors"

// A browser runs cmd/web, which shares links in its own way.
func copyToClipboard(string) error { return errors.ErrUnsupported }
