// Package release builds what players download: a folder for any web host, and an
// archive for each system. It needs only the go command.
//
// Get a [Source] from [Open], then call [Source.WriteWeb] or [Source.WriteArchives].
package release

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

// A Source is a checkout to build from.
type Source struct {
	Version string

	root, goRoot, goVersion, moduleCache string
}

// Open finds the checkout around the current folder. An empty version is taken
// from git, or is "dev" where git cannot tell.
func Open(ctx context.Context, version string) (*Source, error) {
	s := &Source{}
	out, err := s.runGo(ctx, nil, "env", "-json", "GOMOD", "GOROOT", "GOVERSION", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	var env struct{ GOMOD, GOROOT, GOVERSION, GOMODCACHE string }
	if err := json.Unmarshal(out, &env); err != nil {
		return nil, fmt.Errorf("go env: %w", err)
	}
	s.root = filepath.Dir(env.GOMOD)
	s.goRoot = env.GOROOT
	s.goVersion = env.GOVERSION
	s.moduleCache = env.GOMODCACHE
	if _, err := os.Stat(filepath.Join(s.root, pageFolder)); err != nil {
		return nil, errors.New("run this inside a checkout of Knife Runner")
	}
	if version == "" {
		version = describe(ctx)
	}
	// It goes into file names and the linker's flags.
	if !regexp.MustCompile(`^[0-9A-Za-z][0-9A-Za-z.+_-]{0,63}$`).MatchString(version) {
		return nil, fmt.Errorf("the version is %q; give up to 64 letters, digits, dots and hyphens, such as -version v1.2.0", version)
	}
	s.Version = version
	return s, nil
}

func describe(ctx context.Context) string {
	out, _ := exec.CommandContext(ctx, "git", "describe", "--tags", "--always", "--dirty").Output()
	return cmp.Or(strings.TrimSpace(string(out)), "dev")
}

// compile returns the game's executable for a target.
func (s *Source) compile(ctx context.Context, t Target) ([]byte, error) {
	dir, err := os.MkdirTemp("", "kniferunner-release")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path := filepath.Join(dir, "game")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.version=" + s.Version, "-o", path}
	if t.arch == "arm64" {
		// A fused multiply-add rounds once where amd64 rounds twice, and replays would drift.
		args = append(args, "-gcflags=all=-d=fmahash=qn")
	}
	if t.arch == "wasm" {
		for _, packages := range seldomRun {
			args = append(args, "-gcflags="+packages+"=-l")
		}
		overlay, err := s.overlayFlags(dir)
		if err != nil {
			return nil, err
		}
		args = append(args, overlay...)
	}
	if _, err := s.runGo(ctx, t.env(), append(args, t.mainPackage())...); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func (s *Source) runGo(ctx context.Context, env []string, args ...string) ([]byte, error) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = s.root
	cmd.Env = append(os.Environ(), env...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(stderr.Bytes()))
	}
	return out, nil
}
