package tiled

import "golang.org/x/text/encoding"

// A browser reads only the built-in maps, so its download leaves the code pages out.
func charset(string) encoding.Encoding { return encoding.Nop }
