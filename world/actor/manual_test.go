package actor

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"kniferunner/internal/test/manual"
)

const page = "docs/actors.md"

func TestTheManualFollowsFromTheKeysAndTheWords(t *testing.T) {
	manual.WantParts(t, page, map[string]string{
		"keys": keyTable(Keys()), "state keys": keyTable(StateKeys()), "actions": wordTable(Actions()), "conditions": wordTable(Conditions()),
	})
}

func keyTable(keys []Key) string {
	table := "| Key | Meaning | Range |\n|---|---|---|\n"
	for _, k := range keys {
		values := strings.Join(slices.DeleteFunc(slices.Clone(k.Choices), func(choice string) bool { return choice == "" }), ", ")
		if k.Most > 0 {
			values = strings.TrimSpace(fmt.Sprintf("%g to %g %s", k.Least, k.Most, k.Unit))
		}
		table += fmt.Sprintf("| `%s` | %s | %s |\n", k.Name, k.Help, values)
	}
	return table
}

func wordTable(words []Word) (table string) {
	for i, w := range words {
		if i == 0 || w.Group != words[i-1].Group {
			table += fmt.Sprintf("\n| %s | |\n|---|---|\n", w.Group)
		}
		table += fmt.Sprintf("| `%s` | %s |\n", w.Usage, w.Help)
	}
	return strings.Replace(table[1:], "|  | |", "| Condition | It holds if |", 1)
}

func TestEachStepOfTheManualCanBePlayedAndTheyMakeItsFile(t *testing.T) {
	var pasted string
	var types []Type
	for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(manual.Read(t, page), -1) {
		pasted += block[1]
		types = mustApply(t, Builtin(), pasted)
	}
	stepped, whole := Find(types, "bell"), Find(mustApply(t, Builtin(), manual.Read(t, "docs/bell.toml")), "bell")
	for _, bell := range []*Type{stepped, whole} {
		slices.SortFunc(bell.States[1:], func(a, b State) int { return strings.Compare(a.Name, b.Name) })
	}
	if !reflect.DeepEqual(stepped, whole) {
		t.Errorf("the steps make\n%+v\nand the file has\n%+v", stepped, whole)
	}
}
