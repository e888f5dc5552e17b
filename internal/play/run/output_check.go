package run

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"kniferunner/internal/fileio"
)

// handMade are the extensions of files that people write and that no command does.
var handMade = []string{".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".toml", ".xml", ".bml", ".bulletml"}

// CheckOutput returns an error if the file that a flag names for writing cannot be
// opened, is one of the others, or is a map, a weapon file or a pattern. It changes nothing, and allows an empty path.
func CheckOutput(flag, path string, others []string) error {
	if path == "" {
		return nil
	}
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return nil // Opening a pipe just to look would end it for its reader.
	}
	if err == nil && info.Size() > 0 && slices.Contains(handMade, strings.ToLower(filepath.Ext(path))) {
		wouldLose := &UsageError{fmt.Sprintf("%s takes a file to write, and would overwrite %s; give it another file", flag, path)}
		return cmp.Or[error](checkNotAmong(flag, path, others), wouldLose)
	}
	isNew := errors.Is(err, fs.ErrNotExist)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, fileio.NewFileMode)
	if err != nil {
		cannotWrite := fmt.Errorf("%s: cannot write the %s file: %w", path, flag, fileio.Cause(err))
		return cmp.Or(checkNotAmong(flag, path, others), cannotWrite)
	}
	if isNew {
		defer fileio.RemoveTarget(path)
	}
	defer file.Close()
	// The file exists now, so the system can say which other paths lead to it.
	return checkNotAmong(flag, path, others)
}

func checkNotAmong(flag, path string, others []string) error {
	for _, other := range others {
		if sameFile(path, other) {
			return &UsageError{fmt.Sprintf("%s would overwrite %s, which this command also uses; give it another file", flag, other)}
		}
	}
	return nil
}

func sameFile(a, b string) bool {
	aInfo, aErr := os.Stat(a)
	bInfo, bErr := os.Stat(b)
	return aErr == nil && bErr == nil && aInfo.Mode().IsRegular() && os.SameFile(aInfo, bInfo)
}
