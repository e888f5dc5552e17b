package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"kniferunner/bullet/pattern"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/internal/suggest"
	"kniferunner/physics"
)

// Names that only a link has. They stand for what the command line has files for.
const (
	newWeapon   = "new-weapon"   // adds a plain knife of a name, for "set" to tune
	own         = "own"          // gives the player a weapon
	patternFile = "pattern-file" // is a name, a colon, and the file deflated and in base64
	pictureFile = "picture-file" // is the same
)

// linkOnly are written by [Query] and not typed, so a name like one is no typo.
var linkOnly = []string{newWeapon, own, patternFile, pictureFile}

// mostUnpacked is the bytes in all of a link's files together.
const mostUnpacked = 4 * pattern.MaxSize

// Query returns the query, with no "?", that opens a built-in level with a loadout.
func Query(level string, engine physics.Engine, l tuning.Loadout) string {
	query := "level=" + escape(level) + "&" + Encode(l)
	if engine != physics.Swept {
		query += "&engine=" + string(engine)
	}
	return query
}

// Encode returns the part of a query that gives a loadout, as [tuning.Loadout.Portable] has it.
func Encode(l tuning.Loadout) string {
	l, patterns, pictures := l.Portable()
	added, values := l.Differences()
	pairs := []string{"weapon=" + escape(l.InHand)}
	for _, name := range added {
		pairs = append(pairs, newWeapon+"="+escape(name))
	}
	for _, name := range l.Owned {
		if name != l.InHand {
			pairs = append(pairs, own+"="+escape(name))
		}
	}
	for _, v := range values {
		if v.IsCard() {
			pairs = append(pairs, "card="+escape(v.CardFlag(l.InHand)))
		} else {
			pairs = append(pairs, "set="+escape(v.Of+"."+v.Param+"="+v.Value))
		}
	}
	for _, p := range patterns {
		pairs = append(pairs, patternFile+"="+escape(p.Name)+":"+pack(tuning.PatternFile(p.Text)))
	}
	for _, p := range pictures {
		pairs = append(pairs, pictureFile+"="+escape(p.Name)+":"+pack([]byte(p.PNG)))
	}
	return strings.Join(pairs, "&")
}

// Decode returns the loadout that a query gives.
func Decode(query string) (tuning.Loadout, error) {
	r, err := parse(strings.Split(query, "&"))
	if err != nil {
		return tuning.Loadout{}, err
	}
	l, err := r.Flags.Loadout()
	return l.Holding(append(l.Owned, l.InHand)), err
}

// WithoutLoadout returns a query, with no "?", less all that it says of weapons and actors.
func WithoutLoadout(query string) string {
	names := loadoutNames()
	return strings.Join(slices.DeleteFunc(strings.Split(strings.TrimPrefix(query, "?"), "&"), func(pair string) bool {
		name, _ := split(pair)
		return slices.Contains(names, name)
	}), "&")
}

func loadoutNames() []string {
	names := []string{"weapon", "set", "card"}
	for _, p := range tuning.Params() {
		names = append(names, p.Name)
	}
	return append(names, linkOnly...)
}

func pack(data []byte) string {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // the level is a good one, and a buffer never fails
	_, _ = w.Write(data)
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// takeFile takes the value of a setting such as pattern-file.
func (r *Request) takeFile(setting, value string) error {
	sort := strings.TrimSuffix(setting, "-file")
	colon := strings.LastIndex(value, ":")
	name, packed := value[:max(colon, 0)], strings.NewReader(value[colon+1:])
	if name == "" {
		return errors.New(setting + " has no name; copy the whole link as Share gave it")
	}
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, packed)), int64(mostUnpacked-r.unpacked+1)))
	r.unpacked += len(data)
	if r.unpacked > mostUnpacked {
		return fmt.Errorf("the link's files are larger than the limit of %d MiB", mostUnpacked>>20)
	}
	if err != nil {
		return fmt.Errorf("the %s %s is cut off or damaged; copy the whole link as Share gave it", sort, suggest.Quote(name))
	}
	files, ok := r.Flags.Tuning.From.(fileio.Memory)
	if !ok {
		files = fileio.Memory{}
		r.Flags.Tuning.From = files
	}
	files[name] = data
	return nil
}
