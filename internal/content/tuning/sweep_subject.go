package tuning

import (
	"cmp"
	"errors"
	"strings"

	"kniferunner/weapon"
)

// A Subject is a parameter that is swept or solved for.
type Subject struct {
	Weapon string // It is empty for the weapon in hand.
	Param  Param
}

// parseSubject reads "speed" or "shard.speed".
func parseSubject(text string) (Subject, error) {
	dot := strings.LastIndex(text, ".")
	p, err := findParam(Params(), text[dot+1:])
	s := Subject{Weapon: fold(text[:max(dot, 0)]), Param: p}
	if err != nil && strings.HasPrefix(s.Weapon, actorKey+".") {
		return Subject{}, errors.New("only a weapon's parameters can be varied; give an actor's with -set")
	}
	return s, err
}

// Name returns the parameter's, after its weapon's if that was given.
func (s Subject) Name() string {
	if s.Weapon == "" {
		return s.Param.Name
	}
	return s.Weapon + "." + s.Param.Name
}

// Index returns the place of its weapon among some. Its error is a [*FlagError] of that flag.
func (s Subject) Index(flag string, weapons []weapon.Weapon, inHand string) (int, error) {
	name := cmp.Or(s.Weapon, inHand)
	i := indexOf(weapons, name)
	if i < 0 {
		return 0, flagError(flag, ": "+unknownWeapon(name, namesOf(weapons)))
	}
	return i, nil
}

// Amount returns w's value as a number, and false if it is not one. A duration is in seconds.
func (s Subject) Amount(w *weapon.Weapon) (float64, bool) {
	if !s.Param.numeric() {
		return 0, false
	}
	return s.Param.amount(w), true
}
