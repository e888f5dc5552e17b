package tuning

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"kniferunner/internal/core/param"
	"kniferunner/internal/suggest"
	"kniferunner/weapon"
)

// noWeapon is how an empty impact is written, so no weapon may have this name.
const noWeapon = "none"

// auto is how a choice that is left empty is written.
const auto = "auto"

// Text returns w's value as a flag takes it, such as "25" or "150ms". Reading
// it back gives exactly the same value.
func (p Param) Text(w *weapon.Weapon) string { return string(p.AppendText(nil, w)) }

// AppendText appends w's value, as [Param.Text] gives it, to text.
func (p Param) AppendText(text []byte, w *weapon.Weapon) []byte {
	if p.numeric() {
		return p.appendAmount(text, p.amount(w))
	}
	if p.namesWeapon() || p.takes == aPattern {
		return append(text, cmp.Or(p.word(w), noWeapon)...)
	}
	return append(text, p.word(w)...)
}

func (p Param) appendAmount(text []byte, v float64) []byte {
	unit := ""
	if p.takes == aDuration {
		unit = "s"
		if math.Abs(v) < 1 {
			v = float64(toDuration(v)) / float64(time.Millisecond)
			unit = "ms"
		}
	}
	format := byte('f')
	if size := math.Abs(v); size != 0 && (size < 1e-9 || size > 1e15) {
		format = 'e' // or it would fill the screen with zeros
	}
	return append(strconv.AppendFloat(text, v, format, -1, 64), unit...)
}

func (p Param) format(v float64) string {
	if p.takes == aDuration && toDuration(v) == param.OneTick {
		return "one tick"
	}
	return string(p.appendAmount(nil, v))
}

func (p Param) withUnit(text string) string { return strings.TrimSpace(text + " " + p.Unit) }

// limits says which values are allowed, such as "0 to 120 m/s".
func (p Param) limits() string {
	switch {
	case p.Choices != nil:
		return suggest.List(p.Choices)
	case p.takes == aPattern:
		return "a file, " + strings.Join(PatternNames(), ", ") + " or " + noWeapon
	case p.namesWeapon():
		return "a weapon's name, or " + noWeapon
	}
	return p.withUnit(p.format(p.Game.Min) + " to " + p.format(p.Game.Max))
}

// amount returns the value of a numeric parameter.
func (p Param) amount(w *weapon.Weapon) float64 {
	v, _ := param.Amount(p.In(w))
	return v
}

func (p Param) setAmount(w *weapon.Weapon, v float64) {
	switch field := p.In(w); {
	case p.takes == aCount:
		field.SetInt(int64(math.Round(v)))
	case p.takes == aDuration:
		field.SetInt(int64(toDuration(v)))
	case v == 0:
		field.SetZero() // never -0
	default:
		field.SetFloat(v)
	}
}

// word returns the value of a parameter that is not numeric.
func (p Param) word(w *weapon.Weapon) string {
	if p.takes == aSwitch {
		return strconv.FormatBool(p.In(w).Bool())
	}
	if p.takes == aPattern {
		return w.Pattern.Name
	}
	if slices.Contains(p.Choices, auto) {
		return cmp.Or(p.In(w).String(), auto)
	}
	return p.In(w).String()
}

func (p Param) setWord(w *weapon.Weapon, word string) {
	switch {
	case p.takes == aSwitch:
		p.In(w).SetBool(word == "true")
	case word == auto && p.Choices != nil:
		p.In(w).SetZero()
	default:
		p.In(w).SetString(word)
	}
}

func toDuration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds * float64(time.Second)))
}

// set reads a value as a person types it. Its error is the rest of a sentence
// whose subject is the flag or key: "is 300 m/s; the most is 120".
func (p Param) set(w *weapon.Weapon, text string) error {
	name := fold(text)
	switch {
	case p.takes == aPattern:
		w.Pattern = namedPattern(text)
	case p.namesWeapon():
		if name == noWeapon {
			name = ""
		}
		p.setWord(w, name)
	case p.Choices != nil:
		if !slices.Contains(p.Choices, name) {
			return fmt.Errorf("is %s; %s", suggest.Quote(text), fixAmong(name, p.Choices))
		}
		p.setWord(w, name)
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
	case v > p.Game.Max:
		return 0, fmt.Errorf("is %s; the most is %s", p.withUnit(p.format(v)), p.format(p.Game.Max))
	case v < p.Game.Min:
		return 0, fmt.Errorf("is %s; the least is %s and the most is %s",
			p.withUnit(p.format(v)), p.format(p.Game.Min), p.format(p.Game.Max))
	}
	return v, nil
}

// parse reads a number, which may be followed by the parameter's unit.
func (p Param) parse(text string) (float64, error) {
	clean := strings.ReplaceAll(fold(text), "−", "-") // a word processor's minus
	if before, after, found := strings.Cut(clean, ","); found {
		return 0, p.commaError(text, before, after)
	}
	if p.takes == aDuration {
		return p.parseDuration(clean)
	}
	clean = strings.TrimSpace(strings.TrimSuffix(clean, fold(p.Unit)))
	v, err := strconv.ParseFloat(clean, 64)
	switch {
	case err != nil || math.IsNaN(v) || math.IsInf(v, 0):
		return 0, fmt.Errorf("is %s; give a number from %s", suggest.Quote(text), p.limits())
	case p.takes == aCount && v != math.Trunc(v):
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
		fix := before + "." + after
		if len(after) == digitsInGroup && before != "0" && p.takes != aDuration {
			fix += " (or " + before + after + " if the comma marks thousands)"
		}
		return fmt.Errorf("%s, with a decimal comma; write it with a point: %s", cause, fix)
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
		return float64(d) / float64(time.Second), nil
	}
	v, err := strconv.ParseFloat(number, 64)
	switch {
	case err != nil || unit != "":
		return 0, fmt.Errorf("is %s; give a time in ms or s from %s, such as %q", suggest.Quote(text), p.limits(), p.Example)
	case v == 0:
		return 0, nil // the same in every unit
	}
	number = strconv.FormatFloat(math.Abs(v), 'g', -1, 64)
	if math.Abs(v) > p.Game.Max {
		return 0, errors.New("is " + suggest.Quote(text) + ", with no unit; add one, such as \"" + number + "ms\"")
	}
	return 0, fmt.Errorf("is %s, with no unit; write \"%sms\" or \"%ss\"", suggest.Quote(text), number, number)
}

// plainNumber rewrites TOML's 1_000 and 0x10 in plain decimal digits.
func plainNumber(text string) string {
	text = strings.ReplaceAll(text, "_", "")
	if n, err := strconv.ParseInt(text, 0, 64); err == nil && strings.ContainsAny(text, "xob") {
		return strconv.FormatInt(n, 10)
	}
	return text
}
