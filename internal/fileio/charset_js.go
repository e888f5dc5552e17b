package fileio

import "golang.org/x/text/encoding"

// Charset knows no code page: their tables would add too much to the download, so a
// file's stray letters are replaced.
func Charset(string) encoding.Encoding { return encoding.Nop }
