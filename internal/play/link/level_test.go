package link

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/level"
	"kniferunner/internal/fileio"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// aMap is a floor, after some more elements.
func aMap(elements string) []byte {
	return fmt.Appendf(nil, `<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">%s<objectgroup>
<object type="player" x="32" y="128"/><object type="solid" x="0" y="128" width="320" height="32"/></objectgroup></map>`, elements)
}

func property(name, value string) string {
	return fmt.Sprintf(`<properties><property name=%q value=%q/></properties>`, name, value)
}

// weapons returns a file of so many tables, each with a line.
func weapons(count int, line string) (text []byte) {
	for i := range count {
		text = fmt.Appendf(text, "[w%d]\n%s\n", i, line)
	}
	return text
}

// follow returns the level that a link opens.
func follow(address string) (*level.Level, error) {
	request, err := Parse(address)
	if err != nil {
		return nil, err
	}
	r, err := request.Flags.Start("")
	if err != nil {
		return nil, err
	}
	return r.Level(), nil
}

func linkTo(t *testing.T, files fileio.Memory) string {
	zip, err := archive.Zip(files)
	must(t, err)
	return "#map=a.tmx:" + base64.RawURLEncoding.EncodeToString(zip)
}

func TestALinkLeavesOutTheBuiltInArtAndOpensWithIt(t *testing.T) {
	dir := t.TempDir()
	must(t, level.WriteTemplate(dir))
	file := filepath.Join(dir, level.TemplateMap)
	own, err := level.Load(file, level.Options{})
	must(t, err)
	shared, err := ShareLevel(file, level.Bundle{})
	must(t, err)
	l, err := follow("?mute" + shared.Link)
	must(t, err)
	if l.Layout != own.Layout || len(l.Art.Images) != len(own.Art.Images) || len(l.Report.Warnings) > 0 || 5*len(shared.Link) > len(shared.Zip) {
		t.Errorf("a link of %d characters gives %d images and the warnings %q", len(shared.Link), len(l.Art.Images), l.Report.Warnings)
	}
}

func TestASharedLevelHasOnlyTheFilesThatItUsesAndNoFolderAboveThem(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("me/my maps", 0o700))
	for name, data := range map[string][]byte{
		"me/my maps/a b.tmx": aMap(property("config", "../w.toml") + `<imagelayer><image source="../diary.txt"/></imagelayer>`),
		"me/w.toml":          []byte("spit.pattern = 'p.xml'"), "me/p.xml": []byte(swirl), "me/diary.txt": []byte("secret"), "me/x.toml": nil,
	} {
		must(t, os.WriteFile(name, data, 0o600))
	}
	shared, err := ShareLevel("me/my maps/a b.tmx", level.Bundle{})
	must(t, err)
	files, err := archive.Unzip("z", shared.Zip, archive.Budget{})
	must(t, err)
	if got := strings.Join(files.Paths(), ","); got != "z/maps/a b.tmx,z/p.xml,z/w.toml" {
		t.Errorf("the zip holds %s", got)
	}
	_, err = follow(shared.Link)
	must(t, err)
}

func TestALinkHoldsTheLevelsThatFollowIfTheyFit(t *testing.T) {
	noise := make([]byte, LongestLevel)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	files := fileio.Memory{
		"a.tmx": aMap(property("next", "b")), "b.tmx": aMap(property("next", "a")),
		"c.tmx": aMap(property("next", "d")), "d.tmx": aMap(fmt.Sprintf("<!-- %x -->", noise)),
	}
	for source, want := range map[string]string{"a.tmx": "link/b.tmx", "c.tmx": ""} {
		shared, err := ShareLevel(source, level.InMemory(files))
		must(t, err)
		l, err := follow(shared.Link)
		must(t, err)
		if filepath.ToSlash(l.Next) != want || shared.IsAlone != (want == "") {
			t.Errorf("%s leads to %q, want %q", source, l.Next, want)
		}
	}
	if shared, err := ShareLevel("d.tmx", level.InMemory(files)); err != nil || shared.Link != "" || len(shared.Zip) == 0 {
		t.Errorf("a large level has a link of %d characters: %v", len(shared.Link), err)
	}
}

func TestALinksLevelReadsNothingElseAndNoMoreThanTheLimit(t *testing.T) {
	dir := filepath.ToSlash(t.TempDir())
	must(t, os.WriteFile(dir+"/w.toml", nil, 0o600))
	must(t, os.WriteFile(dir+"/p.xml", []byte(swirl), 0o600))
	good, half := linkTo(t, fileio.Memory{"a.tmx": aMap("")}), make([]byte, mostUnpacked/2+1)
	for _, c := range []struct{ address, want string }{
		{good[:len(good)-20], "cut off or damaged"},
		{strings.Replace(good, "a.tmx", "../"+dir+"/w.toml", 1), "cut off or damaged"},
		{"#map=meadow", "cut off or damaged"},
		{good + strings.Repeat("A", LongestLevel), "limit of 64000 characters"},
		{linkTo(t, fileio.Memory{"a.tmx": half, "b": half}), "limit of 4 MiB"},
		{"pattern-file=x.xml:" + pack(half) + linkTo(t, fileio.Memory{"a.tmx": half}), "limit of 4 MiB"},
		{linkTo(t, fileio.Memory{"a.tmx": aMap(`<layer width="1001" height="1000"><data encoding="csv">0</data></layer>`)}), "limit of 1000000 cells"},
		{linkTo(t, fileio.Memory{"../a.tmx": nil}), "leads out of the zip"},
		{linkTo(t, fileio.Memory{"a.tmx": aMap(property("config", dir+"/w.toml"))}), "w.toml: file does not exist"},
		{linkTo(t, fileio.Memory{"a.tmx": aMap(""), "w.toml": []byte("spit.pattern = '" + dir + "/p.xml'")}), "p.xml: file does not exist"},
		{"set=actor.walker.sprite=" + dir + "/w.png", "a link cannot name a file"},
		{linkTo(t, fileio.Memory{"a.tmx": aMap(property("config", "w.toml,w.toml")), "w.toml": half}), "limit of 4 MiB in all"},
		{linkTo(t, fileio.Memory{"a.tmx": aMap(""), "v.toml": weapons(600, ""), "w.toml": weapons(600, "")}), "too many weapons in all"},
		{linkTo(t, fileio.Memory{"a.tmx": aMap(""), "p.xml": bytes.Repeat([]byte(" "), 1<<20), "w.toml": weapons(20, "pattern = 'p.xml'")}), "limit of 16 MiB"},
		{"pattern=" + dir + "/p.xml" + good, "a link cannot name a file"},
	} {
		if _, err := follow(c.address); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60s: got %v, want %q", c.address, err, c.want)
		}
	}
	_, err := Parse("?sped=30" + good)
	if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Corrected != "speed=30"+good {
		t.Errorf("a typo beside a level gives %v", err)
	}
	if l, err := follow("?level=range#top"); err != nil || l.Name != "range" {
		t.Errorf("another fragment gives %v", err)
	}
}
