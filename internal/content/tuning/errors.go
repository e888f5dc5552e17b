package tuning

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A FlagError is a mistake on the command line.
type FlagError struct {
	Flag    string // such as "-speed"
	message string
}

func (e *FlagError) Error() string { return e.message }

// flagError makes a message that begins with the flag.
func flagError(flag, rest string) *FlagError { return &FlagError{Flag: flag, message: flag + rest} }

// A FileError is a mistake in a weapon file.
type FileError struct {
	Path  string
	Line  int    // from 1; 0 when the mistake is on no one line
	Cause string // what is wrong, then how to fix it
}

func (e *FileError) Error() string {
	if e.Line == 0 {
		return e.Path + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.Path, e.Line, e.Cause)
}

// sortByLine puts one file's mistakes in the order that a reader meets them.
func sortByLine(mistakes []error) {
	line := func(err error) int {
		if e, ok := errors.AsType[*FileError](err); ok {
			return e.Line
		}
		return 0
	}
	slices.SortStableFunc(mistakes, func(a, b error) int { return cmp.Compare(line(a), line(b)) })
}
