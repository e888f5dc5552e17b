package link

import (
	"encoding/base64"
	"errors"
	"fmt"
	"path"
	"strings"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tiled"
)

// mapPrefix begins a fragment that holds a level: the path of a map, a colon, and a zip in
// base64. A browser keeps the fragment to itself, so it may be longer than a server would accept.
const mapPrefix = "map="

// LongestLevel is the most characters that are given to a link's level.
const LongestLevel = 64_000

// mapLimits keep a few compressed bytes from claiming a great deal of memory. All the built-in art fits.
var mapLimits = tiled.Limits{Cells: 1_000_000, Pixels: 16_000_000}

// linkFolder is where a link's files seem to be.
const linkFolder = "link"

// A SharedLevel is a level in both of the forms that can be sent.
type SharedLevel struct {
	// Link follows a web build's address. It holds the levels that follow too, if they fit. It is
	// "" if even the first is too much.
	Link     string
	IsAlone  bool   // The levels that follow do not fit.
	Zip      []byte // It holds the levels that follow, and all the art.
	Warnings []string
}

// ShareLevel packs a level that is not built in, with its config.
func ShareLevel(source string, b level.Bundle) (SharedLevel, error) {
	chain, err := level.LoadChain(source, b)
	if err != nil {
		return SharedLevel{}, err
	}
	whole, err := level.Pack(chain...)
	if err != nil {
		return SharedLevel{}, err
	}
	shared := SharedLevel{Link: fragmentOf(whole), Warnings: chain[0].Report.Warnings}
	if shared.Link == "" && len(chain) > 1 {
		alone, err := level.Pack(chain[0])
		if err != nil {
			return SharedLevel{}, err
		}
		shared.Link = fragmentOf(alone)
		shared.IsAlone = true
	}
	shared.Zip, err = archive.Zip(whole.Files)
	return shared, err
}

// fragmentOf returns "" for a package that is too much for a link.
func fragmentOf(p level.Package) string {
	whole := level.InMemory(p.Files)
	whole.Limits = mapLimits
	for _, file := range whole.Maps() {
		if _, err := level.ReadLayout(whole, file); err != nil {
			return ""
		}
	}
	p = p.WithoutArt()
	if p.Files.Size() > mostUnpacked {
		return ""
	}
	zip, err := archive.Zip(p.Files)
	fragment := "#" + mapPrefix + escape(p.First) + ":" + base64.RawURLEncoding.EncodeToString(zip)
	if err != nil || len(fragment) > LongestLevel {
		return ""
	}
	return fragment
}

// takeLevel opens the level in a fragment, without its "#". Any other fragment is the page's affair.
func (r *Request) takeLevel(fragment string) error {
	const cutOff = "the link's level is cut off or damaged; copy the whole link as Share gave it"
	value, isLevel := strings.CutPrefix(fragment, mapPrefix)
	if !isLevel {
		return nil
	}
	if len(value) > LongestLevel {
		return fmt.Errorf("the link's level is longer than the limit of %d characters", LongestLevel)
	}
	name, packed, _ := strings.Cut(value, ":")
	zip, err := base64.RawURLEncoding.DecodeString(packed)
	if err != nil {
		return errors.New(cutOff)
	}
	files, err := archive.Unzip(linkFolder, zip, archive.Budget{Bytes: mostUnpacked})
	source := path.Join(linkFolder, unescape(name))
	if errors.Is(err, archive.ErrDamaged) || err == nil && !files.Has(source) {
		return errors.New(cutOff)
	}
	if err != nil {
		return err
	}
	if r.unpacked+files.Size() > mostUnpacked {
		return fmt.Errorf("the link's files are larger than the limit of %d MiB", mostUnpacked>>20)
	}
	level.AddArt(files)
	r.Flags.Opened = level.InMemory(files)
	r.Flags.Opened.Limits = mapLimits
	r.Flags.Level = source
	return nil
}
