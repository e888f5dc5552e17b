package pattern_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"kniferunner/bullet/pattern"
)

func wantError(t *testing.T, name string, err error, line int, cause string) {
	t.Helper()
	e, ok := errors.AsType[*pattern.Error](err)
	if !ok || !strings.HasPrefix(e.Error(), fmt.Sprintf("p.xml:%d: ", line)) || !strings.Contains(e.Cause, cause) {
		t.Errorf("%s: got %v, want line %d and %q", name, err, line, cause)
	}
}

func wait(ticks string) string { return "<wait>" + ticks + "</wait>" }

// withParts adds a line of labelled elements to the end of a file.
func withParts(file, parts string) string {
	return strings.TrimSuffix(file, "</bulletml>") + "\n" + parts + "</bulletml>"
}

func TestAMistakeInAFileIsNamedWithItsLine(t *testing.T) {
	for name, c := range map[string]struct {
		text  string
		line  int
		cause string
	}{
		"nothing":            {"", 1, "no <bulletml>"},
		"another root":       {"\n<map/>", 2, "begins with <map>"},
		"a file cut short":   {"<bulletml>\n<action>\n", 3, "<action> of line 2"},
		"a wrong end tag":    {top("<fire>", "</bullet>"), 3, "<fire> of line 2"},
		"a broken tag":       {top("", "<wait <"), 3, "malformed"},
		"two roots":          {top() + "\n<bulletml/>", 4, "more after"},
		"an unknown element": {top("<shoot/>"), 2, "no <shoot>"},
		"other letter case":  {top("<changespeed/>"), 2, "write <changeSpeed>"},
		"an unknown type":    {top("<fire><direction type='up'>1</direction><bullet/></fire>"), 2, `"up"`},
		"a missing part":     {top("", "<repeat><action/></repeat>"), 3, "needs a <times>"},
		"an unknown action":  {top("", "<actionRef label='x'/>"), 3, `no <action> has the label "x"`},
		"an unknown fire":    {top("<fireRef label='top'/>"), 2, `no <fire> has the label "top"`},
		"an unknown bullet":  {withParts(top(), "<fire label='unused'><bulletRef label='x'/></fire>"), 4, `no <bullet> has the label "x"`},
		"no number":          {top(wait("")), 2, "a number is missing"},
		"a loose operator":   {top("", wait("1 + * 2")), 3, `expected a number at "* 2"`},
		"an open bracket":    {top(wait("(1")), 2, `")" is missing`},
		"a decimal comma":    {top(wait("1,5")), 2, "no comma"},
		"an unknown $":       {top(wait("$speed")), 2, "no $speed"},
		"division by zero":   {top("", wait("$rank / (2 - 2)")), 3, "division by zero"},
		"a remainder of it":  {top(wait("5 % 0")), 2, "division by zero"},
		"a long expression":  {top(wait(strings.Repeat("(", 2000))), 2, "limit of 1000"},
		"deep nesting":       {top(strings.Repeat("<action>", 5000)), 2, "limit of 100"},
		"a swelling entity":  {"<!DOCTYPE b [<!ENTITY a '1'>]>\n" + top(wait("&a;")), 3, "&a;"},
	} {
		_, err := pattern.Parse("p.xml", c.text)
		wantError(t, name, err, c.line, c.cause)
	}
	if _, err := pattern.Parse("p.xml", strings.Repeat(" ", pattern.MaxSize+1)); err == nil || !strings.Contains(err.Error(), "1 MiB") {
		t.Errorf("a huge file gives %v", err)
	}
}

func TestAFaultInPlayIsNamedWithItsLineAndNeverHangs(t *testing.T) {
	const again = "<actionRef label='a'/>"
	for name, c := range map[string]struct {
		text  string
		line  int
		cause string
	}{
		"division by zero":         {top(wait("3"), wait("1 / ($rank - 0.5)")), 3, "division by zero"},
		"by a bullet's parameter":  {withParts(top("<fire><bulletRef label='b'><param>0</param></bulletRef></fire>"), "<bullet label='b'><action>"+wait("1/$1")+"</action></bullet>"), 4, "division by zero"},
		"a number that runs away":  {withParts(top(again), "<action label='a'>"+wait("1")+"<actionRef label='a'><param>$1*$1+2</param></actionRef></action>"), 4, "limit of 1e100"},
		"a loop that fires":        {top("", repeat("999999999", "<fire><bullet/></fire>")), 3, "never waits"},
		"a loop that waits for 0":  {top(repeat("999999999", wait("0.5"))), 2, "never waits"},
		"loops that do nothing":    {top(repeat("9999", repeat("9999", repeat("9999")))), 2, "never waits"},
		"an action that is itself": {withParts(top(again), "<action label='a'>"+again+wait("1")+"</action>"), 4, "never waits"},
		"two that call each other": {withParts(top(again), "<action label='a'><actionRef label='b'/></action><action label='b'>"+again+"</action>"), 4, "never waits"},
		"a top that calls itself":  {top("<actionRef label='top'/>"), 2, "never waits"},
		"bullets that double":      {withParts(top("<fireRef label='f'/>"), "<fire label='f'><bullet><action><fireRef label='f'/><fireRef label='f'/>"+wait("99")+"</action></bullet></fire>"), 4, "limit of 200000"},
	} {
		_, err := parse(t, c.text).Count(forEver, pattern.MiddleRank, nil)
		wantError(t, name, err, c.line, c.cause)
	}
}

func TestWhatIsIgnoredIsAWarning(t *testing.T) {
	for cause, text := range map[string]string{
		"nothing runs":       "\n<bulletml><action label='main'/></bulletml>",
		"does not belong":    top("<speed>1</speed>"),
		"the second <speed>": top("<fire><speed>1</speed><speed>2</speed><bullet/></fire>"),
		`attribute "colour"`: top("<fire colour='red'><bullet/></fire>"),
		`the text "5"`:       top("<vanish>5</vanish>"),
		"go to the later":    top("<action label='a'/>", "<action label='a'/>"),
	} {
		wantError(t, cause, errors.Join(parse(t, text).Warnings()...), 2, cause)
	}
}

func TestARepeatOfLessThanOnceIsAWarning(t *testing.T) {
	call := func(param string) string {
		return "<actionRef label='ring'><param>" + param + "</param></actionRef>"
	}
	const ring = "</action><action label='ring'><repeat><times>$1 - 1</times><action/></repeat>"
	for _, text := range []string{
		top(repeat("0", "<vanish/>")), top(repeat("-3", "<vanish/>")), top(repeat("0.9", "<vanish/>")), top(repeat("2 - 2", "<vanish/>")),
		top(repeat("$rank", "<vanish/>")), top(call("1"), ring),
	} {
		wantError(t, text, errors.Join(parse(t, text).Warnings()...), 2, "runs once all the same")
	}
	for _, text := range []string{
		top(repeat("1", "<vanish/>")), top(repeat("4 * $rank", "<vanish/>")), top(repeat("9 * $rand", "<vanish/>")), top(call("2"), ring),
	} {
		if got := parse(t, text).Warnings(); got != nil {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestAMissingParameterIsAWarning(t *testing.T) {
	for _, text := range []string{
		top("<wait>$1</wait>"),
		top("<actionRef label='a'><param>5</param></actionRef>", "</action><action label='a'><wait>$2</wait>"),
	} {
		wantError(t, text, errors.Join(parse(t, text).Warnings()...), 2, "which is taken as 1")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(swarm(f))
	f.Add(top(repeat("$rand*9", fire("1/$rank", "7%$1", "<accel><vertical>1</vertical><term>2</term></accel>"))))
	f.Fuzz(func(t *testing.T, text string) {
		p, err := pattern.Parse("p.xml", text)
		if err == nil {
			_, err = p.Count(20, pattern.MiddleRank, nil)
		}
		if e, ok := errors.AsType[*pattern.Error](err); err != nil && (!ok || e.Line < 1 && len(text) <= pattern.MaxSize) {
			t.Errorf("%v has no line", err)
		}
	})
}
