package release

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A linkedPackage is what "go list" says of a package in an executable.
type linkedPackage struct {
	Dir    string
	Module *module // nil in the standard library
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

// notices returns the licences of all that is linked into a target's executable.
func (s *Source) notices(ctx context.Context, t Target) ([]byte, error) {
	out, err := s.runGo(ctx, t.env(), "list", "-deps", "-json=Dir,Module", t.mainPackage())
	if err != nil {
		return nil, err
	}
	standard := module{Path: "Go", Version: s.goVersion, Dir: s.goRoot}
	if filepath.Base(s.goRoot) == "libexec" { // Homebrew moves the licence up
		standard.Dir = filepath.Dir(s.goRoot)
	}
	folders := map[module][]string{}
	for list := json.NewDecoder(bytes.NewReader(out)); list.More(); {
		var p linkedPackage
		if err := list.Decode(&p); err != nil {
			return nil, fmt.Errorf("go list: %w", err)
		}
		switch {
		case p.Module == nil:
			folders[standard] = append(folders[standard], p.Dir)
		case !p.Module.Main:
			folders[*p.Module] = append(folders[*p.Module], p.Dir)
		}
	}
	return gatherNotices(folders)
}

// gatherNotices takes the folders of each module's linked packages. A text that repeats word for word is given once.
func gatherNotices(folders map[module][]string) ([]byte, error) {
	const ruleWidth = 78
	rule := strings.Repeat("=", ruleWidth)
	text := bytes.NewBufferString("Knife Runner includes the following software, under the terms given.\n")
	firstWith := map[string]string{} // For each text, this is the heading that it stands under.
	byPath := func(a, b module) int { return strings.Compare(a.Path, b.Path) }
	for _, m := range slices.SortedFunc(maps.Keys(folders), byPath) {
		names, err := m.noticeFiles(folders[m])
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			terms, err := os.ReadFile(filepath.Join(m.Dir, name))
			if err != nil {
				return nil, err
			}
			heading := fmt.Sprintf("%s %s: %s", m.Path, m.Version, filepath.ToSlash(name))
			body := strings.Trim(string(terms), "\r\n")
			if first, repeated := firstWith[body]; repeated {
				body = "The text is the same as that of " + first + ", above."
			} else {
				firstWith[body] = heading
			}
			fmt.Fprintf(text, "\n%s\n%s\n%[1]s\n\n%[3]s\n", rule, heading, body)
		}
	}
	return text.Bytes(), nil
}

// noticeFiles returns the licences and notices in the packages' folders and in all
// above them in the module, as code copied from elsewhere keeps its terms beside it.
func (m module) noticeFiles(packages []string) ([]string, error) {
	folders := map[string]bool{".": true}
	for _, dir := range packages {
		dir, err := filepath.Rel(m.Dir, dir)
		if err != nil {
			return nil, err
		}
		for ; !folders[dir]; dir = filepath.Dir(dir) {
			folders[dir] = true
		}
	}
	licence := regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying)([-._].*)?$`)
	notice := regexp.MustCompile(`(?i)^(notices?|patents|copyright)([-._].*)?$`)
	var names []string
	licensed := false
	for _, dir := range slices.Sorted(maps.Keys(folders)) {
		entries, err := os.ReadDir(filepath.Join(m.Dir, dir))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			name := entry.Name()
			if !entry.IsDir() && filepath.Ext(name) != ".go" && (licence.MatchString(name) || notice.MatchString(name)) {
				names = append(names, filepath.Join(dir, name))
				licensed = licensed || dir == "." && licence.MatchString(name)
			}
		}
	}
	if !licensed {
		return nil, fmt.Errorf("%s %s has no licence file in %s, so it cannot be shipped", m.Path, m.Version, m.Dir)
	}
	return names, nil
}
