package release

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Ebitengine writes its shaders with text/template, which can call any method by its name. So the
// linker keeps every exported method of every type, which adds half a megabyte to the download. Those
// templates read only fields, and the web build is compiled with this one lookup finding nothing.
const (
	templateSource = "src/text/template/exec.go"
	methodLookup   = "ptr.MethodByName(fieldName)"
	noMethod       = "(reflect.Value{})"
)

// overlayFlags writes the changed source in a folder, and returns the flags that make go build use it.
// There are none for a toolchain that the go command has downloaded, as it lets nothing in the
// module cache be replaced.
func (s *Source) overlayFlags(dir string) ([]string, error) {
	if strings.HasPrefix(s.goRoot, s.moduleCache+string(filepath.Separator)) {
		return nil, nil
	}
	original, changed := filepath.Join(s.goRoot, templateSource), file{name: "exec.go"}
	text, err := os.ReadFile(original)
	if err != nil {
		return nil, err
	}
	if bytes.Count(text, []byte(methodLookup)) != 1 {
		return nil, fmt.Errorf("%s no longer calls %s once; bring overlay.go up to date with %s", original, methodLookup, s.goVersion)
	}
	changed.data = bytes.Replace(text, []byte(methodLookup), []byte(noMethod), 1)
	if err := changed.writeIn(dir); err != nil {
		return nil, err
	}

	overlay := file{name: "overlay.json"}
	overlay.data, err = json.Marshal(struct{ Replace map[string]string }{map[string]string{original: filepath.Join(dir, changed.name)}})
	if err != nil {
		return nil, err
	}
	return []string{"-overlay=" + filepath.Join(dir, overlay.name)}, overlay.writeIn(dir)
}
