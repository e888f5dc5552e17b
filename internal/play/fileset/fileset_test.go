package fileset

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/content/archive"
	"kniferunner/internal/content/level"
	"kniferunner/internal/content/tuning"
	"kniferunner/internal/fileio"
	"kniferunner/weapon"
)

const (
	aPattern = `<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>`
	aTileset = `<tileset name="t" tilewidth="16" tileheight="16" tilecount="1"/>`
)

func aMap(next, tileset string) []byte {
	return fmt.Appendf(nil, `<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">
<properties><property name="next" value=%q/></properties><tileset firstgid="1" source=%q/><objectgroup>
<object type="player" x="32" y="128"/><object type="solid" x="0" y="128" width="320" height="32"/></objectgroup></map>`, next, tileset)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func zipped(t *testing.T, files fileio.Memory) fileio.Memory {
	data, err := archive.Zip(files)
	check(t, err)
	return fileio.Memory{"a.ZIP": data}
}

// claiming returns a zip whose entries hold a thousand bytes each, whatever their headers say.
func claiming(t *testing.T, headers ...zip.FileHeader) fileio.Memory {
	var body, file bytes.Buffer
	deflater, _ := flate.NewWriter(&body, flate.BestSpeed)
	_, _ = deflater.Write(make([]byte, 1000))
	check(t, deflater.Close())
	archive := zip.NewWriter(&file)
	for _, h := range headers {
		h.Method, h.CompressedSize64 = zip.Deflate, uint64(body.Len())
		w, err := archive.CreateRaw(&h)
		check(t, err)
		_, _ = w.Write(body.Bytes())
	}
	check(t, archive.Close())
	return fileio.Memory{"a.zip": file.Bytes()}
}

func TestAZipOpensAtTheFirstMapOfItsCampaignWithItsWeapons(t *testing.T) {
	p, err := FromMemory(zipped(t, fileio.Memory{
		`game\maps\a.tmx`: aMap("", "../art/t.tsx"), `game\maps\b.tmx`: aMap("A", "../Art/T.tsx"), `game\art\t.tsx`: []byte(aTileset),
		"game/t.json": []byte(`{"type":"tileset"}`), "game/w.toml": nil, "README.txt": []byte("a = b"),
		"__MACOSX/._b.tmx": []byte("\x00\x05"), "best.replay": nil,
	}))
	check(t, err)
	if filepath.ToSlash(p.Level) != "a.ZIP/game/maps/b.tmx" || !slices.Equal(p.Weapons, []string{"a.ZIP/game/w.toml"}) || !slices.Equal(p.Unused, []string{"a.ZIP/best.replay"}) {
		t.Fatalf("got the level %q, the weapons %q and unused %q", p.Level, p.Weapons, p.Unused)
	}
	l, err := level.Load(p.Level, level.Options{Bundle: p.Bundle})
	check(t, err)
	if filepath.ToSlash(l.Next) != "a.ZIP/game/maps/a.tmx" {
		t.Errorf("it leads to %q", l.Next)
	}
}

func TestNothingInAZipReadsTheDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("t.tsx", []byte(aTileset), 0o600))
	check(t, os.WriteFile("p.xml", []byte(aPattern), 0o600))
	here, _ := os.Getwd()
	for _, folder := range []string{"..", filepath.ToSlash(here)} {
		p, err := FromMemory(zipped(t, fileio.Memory{"m.tmx": aMap("", folder+"/t.tsx"), "w.toml": fmt.Appendf(nil, "knife.pattern = '%s/p.xml'", folder)}))
		check(t, err)
		if _, err := level.Load(p.Level, level.Options{Bundle: p.Bundle}); err == nil || !strings.Contains(err.Error(), "t.tsx is missing") {
			t.Errorf("a tileset in %s: got %v", folder, err)
		}
		if _, _, err := (&tuning.Flags{From: p.From, Configs: p.Weapons}).Resolve(); err == nil || !strings.Contains(err.Error(), "p.xml: file does not exist") {
			t.Errorf("a pattern in %s: got %v", folder, err)
		}
	}
}

func TestWhatCannotBeOpenedIsRefusedWithItsCause(t *testing.T) {
	large := zip.FileHeader{Name: "x", UncompressedSize64: fileio.MaxSize}
	for want, files := range map[string]fileio.Memory{
		`the path "../m.tmx" leads out`:                 zipped(t, fileio.Memory{"../m.tmx": nil}),
		`the path "/m.tmx" leads out`:                   zipped(t, fileio.Memory{"/m.tmx": nil}),
		"a.zip/x: the file is larger than the limit":    claiming(t, zip.FileHeader{Name: "x", UncompressedSize64: 1 << 63}),
		"together are larger than the limit of 128 MiB": claiming(t, large, large, large),
		"more files than the limit of 10000":            claiming(t, slices.Repeat([]zip.FileHeader{{Name: "x"}}, 10_001)...),
		"a.zip/x: zip: not a valid zip file":            claiming(t, zip.FileHeader{Name: "x", UncompressedSize64: 10}),
		"it has a password":                             claiming(t, zip.FileHeader{Name: "x", Flags: 1}),
		"a.zip: it is cut off":                          {"a.zip": []byte("PK")},
		"a.zip: open a zip by itself":                   {"a.zip": nil, "b.toml": nil},
		"a.ZIP: no weapon file":                         zipped(t, fileio.Memory{"inner.zip": nil}),
		"a.png: no weapon file":                         {"a.png": []byte("\x89PNG\r\n")},
	} {
		if _, err := FromMemory(files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFileAloneGoesByItsContentAndAFolderByItsNames(t *testing.T) {
	dir := t.TempDir()
	notes := filepath.Join(dir, "notes.txt")
	check(t, os.WriteFile(notes, []byte("[spear]\n"), 0o600))
	check(t, os.WriteFile(filepath.Join(dir, "p.xml"), []byte(aPattern), 0o600))
	if p, err := FromDisk(notes); err != nil || !slices.Equal(p.Weapons, []string{notes}) {
		t.Errorf("the file gives %+v, %v", p, err)
	}
	if p, err := FromDisk(dir); err != nil || p.Weapons != nil || filepath.Base(p.Pattern) != "p.xml" {
		t.Errorf("the folder gives %+v, %v", p, err)
	}
}

func TestPackedWeaponsOpenAgainWithTheirPatterns(t *testing.T) {
	l := tuning.Stock()
	l.Weapons[1].Pattern = weapon.Pattern{Name: "elsewhere/p.xml", Text: aPattern}
	name, data, err := PackWeapons(l)
	check(t, err)
	p, err := FromMemory(fileio.Memory{name: data})
	check(t, err)
	weapons, _, err := (&tuning.Flags{From: p.From, Configs: p.Weapons}).Resolve()
	check(t, err)
	if weapons[1].Pattern.Text != aPattern {
		t.Errorf("the spear has the pattern %+v", weapons[1].Pattern)
	}
}

func TestAnAccentedNameIsFoundHoweverTheZipSpellsIt(t *testing.T) {
	const composed, decomposed = "for\u00eat", "fore\u0302t"
	for _, named := range []string{composed, decomposed} {
		for system, stored := range map[string]string{"Linux": composed, "macOS": decomposed, "Windows": "for\x88t", "Windows, in capitals": "FOR\xd2T"} {
			p, err := FromMemory(zipped(t, fileio.Memory{
				"1.tmx": aMap(named, named+"/t.tsx"), stored + ".tmx": aMap("", "sets/"+named+".tsx"),
				stored + "/t.tsx": []byte(aTileset), "other/t.tsx": nil, "sets/" + stored + ".tsx": []byte(aTileset),
				"w.toml": []byte("knife.pattern = '" + named + ".xml'"), stored + ".xml": []byte(aPattern),
			}))
			check(t, err)
			first, err := level.Load(p.Level, level.Options{Bundle: p.Bundle})
			if err == nil {
				_, err = level.Load(first.Next, level.Options{Bundle: p.Bundle})
			}
			if err == nil {
				_, _, err = p.Loadout(tuning.Stock())
			}
			if err != nil {
				t.Errorf("%+q in a zip from %s: %v", named, system, err)
			}
		}
	}
}
