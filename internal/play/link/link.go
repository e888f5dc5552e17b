// Package link reads the game's flags from a web address, so that a tuned
// weapon is a link: "?weapon=spear&speed=30" is "-weapon spear -speed 30".
// [Parse] reads one, and [Query], [ShareLevel] and [Beat] write one.
package link

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/run"
	"kniferunner/internal/suggest"
)

// A Request is what an address asks of the game.
type Request struct {
	Flags         *run.Flags
	Mute, Overlay bool
	Warnings      []string

	Challenge *challenge.Challenge // It is a run to beat in the level that the flags name, or nil.

	// Physics asks for the physics tests. Scene may name one of them, or a topic.
	Physics bool
	Scene   string

	set      *flag.FlagSet
	allowed  []string
	unpacked int // bytes of patterns and pictures
}

// Parse reads the end of an address: its query, with or without the "?", and any fragment. As on
// the command line, the last of a repeated flag wins, with a warning, and every "set" counts. The
// error is an [*Error].
func Parse(address string) (*Request, error) {
	query, fragment, _ := strings.Cut(strings.TrimPrefix(unwrap(address), "?"), "#")
	pairs := strings.Split(query, "&") // url.ParseQuery would lose the order
	r, err := read(pairs)
	if err == nil {
		if err := r.takeFragment(fragment); err != nil {
			return nil, &Error{Corrected: query, mistakes: err}
		}
		err = r.validate()
	}
	if err != nil {
		mistakes := correct(pairs, err)
		if fragment != "" {
			mistakes.Corrected += "#" + fragment
		}
		return nil, mistakes
	}
	return r, nil
}

// parse is [Parse] for the settings of a query alone.
func parse(pairs []string) (*Request, error) {
	r, err := read(pairs)
	if err != nil {
		return nil, err
	}
	return r, r.validate()
}

func read(pairs []string) (*Request, error) {
	r := &Request{set: flag.NewFlagSet("address", flag.ContinueOnError), allowed: allowed()}
	r.Flags = run.NewFlags(r.set)
	r.Flags.Tuning.NoFiles = true
	r.set.BoolVar(&r.Mute, "mute", false, "")
	r.set.BoolVar(&r.Overlay, "overlay", false, "")
	defer run.WatchRepeats(r.set, func(warning string) { r.Warnings = append(r.Warnings, warning) })()
	for _, pair := range pairs {
		if err := r.take(split(pair)); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func (r *Request) validate() error {
	err := r.Flags.Validate()
	if _, ok := errors.AsType[*tuning.FlagError](err); ok {
		err = errors.New(strings.TrimPrefix(err.Error(), "-")) // a link's names have no dash
	}
	return err
}

// split returns the two sides of "name=value" as plain text.
func split(pair string) (name, value string) {
	name, value, _ = strings.Cut(pair, "=")
	return strings.ToLower(unescape(name)), strings.TrimSpace(unescape(value))
}

// unescape leaves a stray "%" as it is, as browsers do.
func unescape(text string) string {
	if plain, err := url.QueryUnescape(text); err == nil {
		return plain
	}
	return text
}

// allowed returns the flags that make sense with no files and nothing to exit to.
func allowed() []string {
	general := []string{"autopilot", "mute", "overlay", "level", "start", "seed", "engine", "target", "hold-fire", "physics"}
	return slices.Concat(general, []string{"daily", "tier", "pick"}, loadoutNames())
}

func (r *Request) take(name, value string) error {
	switch {
	case name == "" || isTracker(name):
		return nil
	case !slices.Contains(r.allowed, name):
		return r.takeUnknown(name)
	case name == newWeapon:
		r.Flags.Tuning.Added = append(r.Flags.Tuning.Added, strings.ToLower(value))
		return nil
	case name == own:
		r.Flags.Tuning.Owned = append(r.Flags.Tuning.Owned, strings.ToLower(value))
		return nil
	case name == "physics":
		r.Physics = true
		r.Scene = value
		return nil
	case name == patternFile || name == pictureFile:
		return r.takeFile(name, value)
	case run.IsSwitch(r.set.Lookup(name).Value):
		value = cmp.Or(value, "true")
		if _, err := strconv.ParseBool(value); err != nil {
			return fmt.Errorf("%s is %s; give true or false, or no value", name, suggest.Quote(value))
		}
	case value == "":
		return fmt.Errorf("%s is empty; give it a value, or leave it out", name)
	case name == "level":
		value = strings.ToLower(value)
		if !level.IsBuiltIn(value) {
			return fmt.Errorf("there is no level %s; %s", suggest.Quote(value), suggest.Fix(value, level.Playable()))
		}
	}
	if err := r.set.Set(name, value); err != nil {
		return fmt.Errorf("%s is %s; %w", name, suggest.Quote(value), err)
	}
	return nil
}

// takeUnknown refuses what was surely meant for the game. Anything else may have
// been added by the host, and must not stop play.
func (r *Request) takeUnknown(name string) error {
	if r.set.Lookup(name) != nil {
		return fmt.Errorf("%s works only in the downloaded game, not in a browser", name)
	}
	typed := slices.DeleteFunc(slices.Clone(r.allowed), func(name string) bool { return slices.Contains(linkOnly, name) })
	nearest, isNear := suggest.Nearest(strings.TrimLeft(name, "-"), typed)
	if isNear && isTypo(name, nearest) {
		return fmt.Errorf("there is no setting %s; did you mean %s?", suggest.Quote(name), nearest)
	}
	warning := suggest.Quote(name) + " in the address is not a setting, and was ignored"
	const longName = 6 // A name of fewer letters is near to a setting by chance.
	if isNear && len(name) >= longName && suggest.EditDistance(name, nearest) == 1 {
		warning += "; did you mean " + nearest + "?"
	}
	r.Warnings = append(r.Warnings, warning)
	return nil
}

// ordinaryWords would pass for typos of settings, but are names in their own right.
var ordinaryWords = []string{"angel", "bust", "obit", "overly", "piece", "polo", "sick", "spite", "star", "stat"}

var withoutSeparators = strings.NewReplacer("-", "", "_", "", " ", "")

// isTypo reports whether a name can only be a setting's, with other separators or with one
// letter dropped, doubled or swapped. A changed letter too often makes another word, as
// "site" is to "size", and so does a change to the first letter or to a short name.
func isTypo(name, setting string) bool {
	const shortest = 4 // letters
	name = withoutSeparators.Replace(name)
	setting = withoutSeparators.Replace(setting)
	if name == setting {
		return true
	}
	return len(name) >= shortest && name[0] == setting[0] && !slices.Contains(ordinaryWords, name) && suggest.IsTypo(name, setting)
}

// isTracker knows the names that sites add to a link when it is shared or embedded.
func isTracker(name string) bool {
	return strings.HasPrefix(name, "utm_") || strings.HasSuffix(name, "clid") || name == "ref" || name == "v"
}
