package tuning

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// noWeapon is how an empty impact is written, so no weapon may have this name.
const noWeapon = "none"

// Text returns w's value as a flag takes it, such as "25" or "150ms". Reading
// it back gives exactly the same value.
func (p Param) Text(w *weapon.Weapon) string { return string(p.appendText(nil, w)) }

func (p Param) appendText(text []byte, w *weapon.Weapon) []byte {
	switch {
	case p.numeric():
		return p.appendAmount(text, p.amount(w))
	case p.choice != nil:
		return append(text, *p.choice(w)...)
	case *p.other(w) == "":
		return append(text, noWeapon...)
	}
	return append(text, *p.other(w)...)
}

func (p Param) appendAmount(text []byte, v float64) []byte {
	unit := ""
	if p.duration != nil {
		if unit = "s"; math.Abs(v) < 1 {
			v, unit = float64(toDuration(v))/float64(time.Millisecond), "ms"
		}
	}
	format := byte('f')
	if size := math.Abs(v); size != 0 && (size < 1e-9 || size > 1e15) {
		format = 'e' // or it would fill the screen with zeros
	}
	return append(strconv.AppendFloat(text, v, format, -1, 64), unit...)
}

func (p Param) format(v float64) string {
	if p.duration != nil && toDuration(v) == oneTick {
		return "one tick"
	}
	return string(p.appendAmount(nil, v))
}

func (p Param) withUnit(text string) string { return strings.TrimSpace(text + " " + p.Unit) }

// limits says which values are allowed, such as "0 to 120 m/s".
func (p Param) limits() string {
	switch {
	case p.choice != nil:
		return suggest.List(p.choices)
	case p.other != nil:
		return "a weapon's name, or " + noWeapon
	}
	return p.withUnit(p.format(p.allowed.min) + " to " + p.format(p.allowed.max))
}

func (p Param) numeric() bool { return p.choice == nil && p.other == nil }

// amount returns the value of a numeric parameter.
func (p Param) amount(w *weapon.Weapon) float64 {
	switch {
	case p.whole != nil:
		return float64(*p.whole(w))
	case p.duration != nil:
		return toSeconds(*p.duration(w))
	}
	return *p.number(w)
}

func (p Param) setAmount(w *weapon.Weapon, v float64) {
	switch {
	case p.whole != nil:
		*p.whole(w) = int(math.Round(v))
	case p.duration != nil:
		*p.duration(w) = toDuration(v)
	case v == 0:
		*p.number(w) = 0 // never -0
	default:
		*p.number(w) = v
	}
}

// toSeconds rounds once, unlike Duration.Seconds, so that 1.4s prints as 1.4.
func toSeconds(d time.Duration) float64 { return float64(d) / float64(time.Second) }

func toDuration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// set reads a value as a person types it. Its error is the rest of a sentence
// whose subject is the flag or key: "is 300 m/s; the most is 120".
func (p Param) set(w *weapon.Weapon, text string) error {
	name := fold(text)
	switch {
	case p.other != nil:
		if name == noWeapon {
			name = ""
		}
		*p.other(w) = name
	case p.choice != nil:
		if !slices.Contains(p.choices, name) {
			return fmt.Errorf("is %s; %s", suggest.Quote(text), mendAmong(name, p.choices))
		}
		*p.choice(w) = name
	default:
		v, err := p.parseAllowed(text)
		if err != nil {
			return err
		}
		p.setAmount(w, v)
	}
	return nil
}

func (p Param) parseAllowed(text string) (float64, error) {
	v, err := p.parse(text)
	switch {
	case err != nil:
		return 0, err
	case v > p.allowed.max:
		return 0, fmt.Errorf("is %s; the most is %s", p.withUnit(p.format(v)), p.format(p.allowed.max))
	case v < p.allowed.min:
		return 0, fmt.Errorf("is %s; the least is %s and the most is %s",
			p.withUnit(p.format(v)), p.format(p.allowed.min), p.format(p.allowed.max))
	}
	return v, nil
}

// parse reads a number, which may be followed by the parameter's unit.
func (p Param) parse(text string) (float64, error) {
	clean := strings.ReplaceAll(fold(text), "−", "-") // a word processor's minus
	if before, after, found := strings.Cut(clean, ","); found {
		return 0, p.commaError(text, before, after)
	}
	if p.duration != nil {
		return p.parseDuration(clean)
	}
	clean = strings.TrimSpace(strings.TrimSuffix(clean, fold(p.Unit)))
	v, err := strconv.ParseFloat(clean, 64)
	switch {
	case err != nil || math.IsNaN(v) || math.IsInf(v, 0):
		return 0, fmt.Errorf("is %s; give a number from %s", suggest.Quote(text), p.limits())
	case p.whole != nil && v != math.Trunc(v):
		return 0, fmt.Errorf("is %s; give a whole number from %s", p.format(v), p.limits())
	}
	return v, nil
}

// commaError never guesses: "1,500" is one and a half in much of the world.
func (p Param) commaError(text, before, after string) error {
	const digitsInGroup = 3
	cause := "is " + suggest.Quote(text)
	switch {
	case before == "" && after == "", strings.Contains(after, ","), len(text) > maxNameLength:
	case after == "":
		return fmt.Errorf("%s; remove the comma", cause)
	default:
		if _, err := strconv.ParseFloat(strings.TrimRight(before+"."+after, " ms"), 64); err != nil {
			break
		}
		mend := before + "." + after
		if len(after) == digitsInGroup && before != "0" && p.duration == nil {
			mend += " (or " + before + after + " if the comma marks thousands)"
		}
		return fmt.Errorf("%s, with a decimal comma; write it with a point: %s", cause, mend)
	}
	return fmt.Errorf("%s; give one value with no comma, from %s", cause, p.limits())
}

func (p Param) parseDuration(text string) (float64, error) {
	number := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyzµ")
	unit := text[len(number):]
	number = strings.TrimSpace(number)
	switch unit {
	case "sec", "secs", "second", "seconds":
		unit = "s"
	case "msec", "millisecond", "milliseconds":
		unit = "ms"
	}
	if d, err := time.ParseDuration(number + unit); err == nil {
		return toSeconds(d), nil
	}
	v, err := strconv.ParseFloat(number, 64)
	switch {
	case err != nil || unit != "":
		return 0, fmt.Errorf("is %s; give a time in ms or s from %s, such as %q", suggest.Quote(text), p.limits(), p.example)
	case v == 0:
		return 0, nil // the same in every unit
	}
	number = strconv.FormatFloat(math.Abs(v), 'g', -1, 64)
	if math.Abs(v) > p.allowed.max {
		return 0, errors.New("is " + suggest.Quote(text) + ", with no unit; add one, such as \"" + number + "ms\"")
	}
	return 0, fmt.Errorf("is %s, with no unit; write \"%sms\" or \"%ss\"", suggest.Quote(text), number, number)
}
