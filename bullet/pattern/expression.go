package pattern

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// An expression is a number, a variable, or an operator between two more.
type expression struct {
	symbol      byte // an operator, or one of those below
	value       float64
	param       int // from 0
	left, right *expression
	line        int // of the outermost
}

const (
	constant byte = iota
	parameter
	random
	rank
)

const (
	divisionByZero = "division by zero"
	tooLarge       = "a number is larger than the limit of 1e100"
)

// apply works out an operator, or says why it cannot.
func apply(symbol byte, a, b float64) (v float64, fault string) {
	switch {
	case symbol == '+':
		v = a + b
	case symbol == '-':
		v = a - b
	case symbol == '*':
		v = a * b
	case b == 0:
		return 0, divisionByZero
	case symbol == '/':
		v = a / b
	default:
		v = math.Mod(a, b)
	}
	if math.Abs(v) > maxNumber {
		return 0, tooLarge
	}
	return v, ""
}

// A formula is the text of an expression that is being read. After its first error
// it has no more text.
type formula struct {
	rest   string
	params int // the highest $n so far
	err    error
}

func parseExpression(text string) (e *expression, params int, err error) {
	if len(text) > maxExpression {
		return nil, 0, fmt.Errorf("it is longer than the limit of %d characters", maxExpression)
	}
	f := formula{rest: text}
	e = f.sum()
	switch {
	case strings.HasPrefix(f.rest, ","):
		f.fail(errors.New("write a decimal with a point, and no comma"))
	case f.rest != "":
		f.expected("an operator (+ - * / %)")
	}
	return e, f.params, f.err
}

func (f *formula) fail(err error) {
	if f.err == nil {
		f.rest = ""
		f.err = err
	}
}

func (f *formula) expected(what string) {
	if f.rest == "" {
		f.fail(fmt.Errorf("%s is missing at the end", what))
	}
	f.fail(fmt.Errorf("expected %s at %.20q", what, f.rest))
}

// take skips spaces, and returns the next character if it is one of some, or else 0.
func (f *formula) take(symbols string) (symbol byte) {
	f.rest = strings.TrimLeftFunc(f.rest, unicode.IsSpace)
	if f.rest != "" && strings.IndexByte(symbols, f.rest[0]) >= 0 {
		symbol = f.rest[0]
		f.rest = f.rest[1:]
	}
	return symbol
}

// word takes as many characters as are among some.
func (f *formula) word(characters string) string {
	all := f.rest
	f.rest = strings.TrimLeft(all, characters)
	return all[:len(all)-len(f.rest)]
}

func (f *formula) sum() *expression     { return f.chain("+-", f.product) }
func (f *formula) product() *expression { return f.chain("*/%", f.operand) }

func (f *formula) chain(symbols string, part func() *expression) *expression {
	e := part()
	for symbol := f.take(symbols); symbol != 0; symbol = f.take(symbols) {
		e = f.join(symbol, e, part())
	}
	return e
}

// join works out at once what it can, and so finds the faults that no run would escape.
func (f *formula) join(symbol byte, left, right *expression) *expression {
	e := &expression{symbol: symbol, left: left, right: right}
	if right.symbol != constant {
		return e
	}
	value, fault := apply(symbol, left.value, right.value)
	if fault != "" {
		f.fail(errors.New(fault))
	}
	if left.symbol == constant {
		return &expression{value: value}
	}
	return e
}

func (f *formula) operand() *expression {
	const digits = "0123456789"
	switch f.take("+-($") {
	case '+':
		return f.operand()
	case '-':
		return f.join('-', &expression{}, f.operand())
	case '(':
		e := f.sum()
		if f.take(")") == 0 {
			f.expected(`")"`)
		}
		return e
	case '$':
		return f.variable(f.word(digits + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"))
	}
	before := f.rest
	value, err := strconv.ParseFloat(f.word(digits+"."), 64)
	if value > maxNumber {
		f.fail(errors.New(tooLarge))
	} else if err != nil {
		f.rest = before
		f.expected("a number")
	}
	return &expression{value: value}
}

func (f *formula) variable(name string) *expression {
	switch n, _ := strconv.Atoi(name); {
	case name == "rand":
		return &expression{symbol: random}
	case name == "rank":
		return &expression{symbol: rank}
	case n >= 1 && n <= maxParams:
		f.params = max(f.params, n)
		return &expression{symbol: parameter, param: n - 1}
	}
	f.fail(fmt.Errorf("there is no $%.20s; there are $rand, $rank, and $1 to $%d", name, maxParams))
	return &expression{}
}
