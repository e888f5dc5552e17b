package release

import (
	"bytes"
	"context"
	"crypto/sha256"
	_ "embed" // for the README
	"fmt"
	"io"
	"os"
	"path/filepath"
	"text/template"
)

//go:embed readme.txt
var readmeTemplate string

// WriteArchives builds an archive for each target in a folder, then SHA256SUMS. It
// prints each file's path as it is finished.
func (s *Source) WriteArchives(ctx context.Context, dir string, targets []Target, out io.Writer) error {
	if err := os.MkdirAll(dir, folderMode); err != nil {
		return err
	}
	write := func(f file) error {
		if err := f.writeIn(dir); err != nil {
			return err
		}
		fmt.Fprintln(out, filepath.Join(dir, f.name))
		return nil
	}
	sums := file{name: "SHA256SUMS"}
	for _, t := range targets {
		archive, err := s.archive(ctx, t)
		if err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
		if err := write(archive); err != nil {
			return err
		}
		sums.data = fmt.Appendf(sums.data, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	return write(sums)
}

func (s *Source) archive(ctx context.Context, t Target) (file, error) {
	files, err := s.contents(ctx, t)
	if err != nil {
		return file{}, err
	}
	folder := "kniferunner-" + s.Version + "-" + t.name
	if t.system == "windows" || t == webTarget() {
		return packZip(folder, files)
	}
	return packTar(folder, files)
}

func (s *Source) contents(ctx context.Context, t Target) ([]file, error) {
	if t == webTarget() {
		return s.webFiles(ctx)
	}
	files, err := s.papers(ctx, t)
	if err != nil {
		return nil, err
	}
	game, err := s.compile(ctx, t)
	return append(files, file{name: t.executable(), data: game, executable: true}), err
}

// papers returns the texts that go with every build.
func (s *Source) papers(ctx context.Context, t Target) ([]file, error) {
	licence, err := os.ReadFile(filepath.Join(s.root, "LICENSE"))
	if err != nil {
		return nil, err
	}
	notices, err := s.notices(ctx, t)
	if err != nil {
		return nil, err
	}
	var readme bytes.Buffer
	err = template.Must(template.New("").Parse(readmeTemplate)).Execute(&readme, struct{ Version, Target, System string }{s.Version, t.name, t.system})
	return []file{{name: "README.txt", data: readme.Bytes()}, {name: "LICENSE", data: licence}, {name: "NOTICES.txt", data: notices}}, err
}
