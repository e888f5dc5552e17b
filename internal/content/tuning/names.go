package tuning

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

const maxNameLength = 64 // characters in a weapon's name

// fold gives the one spelling under which a name is kept and compared.
func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// foldKey also takes when_full for when-full.
func foldKey(key string) string { return strings.ReplaceAll(fold(key), "_", "-") }

// checkName refuses a folded name that could not be printed or typed in a flag.
func checkName(name string) error {
	unfit := func(r rune) bool { return r == '=' || !unicode.IsPrint(r) }
	switch {
	case name == "", name == noWeapon:
		return fmt.Errorf("%q cannot be a weapon's name; choose another", name)
	case utf8.RuneCountInString(name) > maxNameLength:
		return fmt.Errorf("the name %s is too long; the most is %d characters", suggest.Quote(name), maxNameLength)
	case strings.ContainsFunc(name, unfit):
		return fmt.Errorf("the name %s has \"=\" or a character that cannot be seen; remove it", suggest.Quote(name))
	}
	return nil
}

// findParam looks a key up in params. Its error suggests the nearest of their
// names and of the other keys that the caller takes.
func findParam(params []Param, key string, otherKeys ...string) (Param, error) {
	folded := foldKey(key)
	if i := slices.IndexFunc(params, func(p Param) bool { return p.Name == folded }); i >= 0 {
		return params[i], nil
	}
	var names []string
	for _, p := range params {
		names = append(names, p.Name)
	}
	return Param{}, fmt.Errorf("there is no parameter %s; %s", suggest.Quote(key), suggest.Fix(folded, append(names, otherKeys...)))
}

func indexOf(weapons []weapon.Weapon, name string) int {
	return slices.IndexFunc(weapons, func(w weapon.Weapon) bool { return w.Name == name })
}

func namesOf(weapons []weapon.Weapon) []string {
	names := make([]string, len(weapons))
	for i, w := range weapons {
		names[i] = w.Name
	}
	return names
}

func unknownWeapon(name string, names []string) string {
	return fmt.Sprintf("there is no weapon %s; %s", suggest.Quote(name), suggest.Alike(name, names))
}

// unknownWeapon also says how to add a weapon of that name, if one could have it.
func (a *arsenal) unknownWeapon(name string) string {
	message := unknownWeapon(name, namesOf(a.weapons))
	name = fold(name)
	switch {
	case checkName(name) != nil:
		return message
	case a.noFiles:
		return message + " To add it, put new-weapon=" + url.QueryEscape(name) + " in the link"
	}
	return message + " To add it, put a table [" + tomlKey(name) + "] in a weapon file"
}

// unknownWeaponOrPayload is unknownWeapon, unless a socket card would give its payload that name.
func (a *arsenal) unknownWeaponOrPayload(name string) string {
	for _, card := range BuiltinDeck().with(a.deck...) {
		if carrier, found := strings.CutSuffix(name, "-"+card.Name); found && card.socket != nil && indexOf(a.weapons, carrier) >= 0 {
			return fmt.Sprintf("%s is the payload of the card %s on %s; it can be tuned after that card, and cannot be held", name, card.Name, carrier)
		}
	}
	return a.unknownWeapon(name)
}

// fixAmong suggests the nearest of a parameter's choices, and lists them all.
func fixAmong(word string, choices []string) string {
	all := "use " + suggest.List(choices)
	if name, ok := suggest.Nearest(word, choices); ok {
		return "did you mean " + strconv.Quote(name) + "? (" + all + ")"
	}
	return all
}
