package fileio

import "golang.org/x/text/encoding"

// Charset knows no code page: a browser reads only built-in files, so its download
// leaves them out.
func Charset(string) encoding.Encoding { return encoding.Nop }
