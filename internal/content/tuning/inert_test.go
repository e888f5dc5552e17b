package tuning

import (
	"strings"
	"testing"

	"kniferunner/assets"
)

func warningsOf(t *testing.T, text string, args ...string) string {
	t.Helper()
	path := writeFile(t, text)
	flags := parseFlags(t, append([]string{"-config", path}, args...)...)
	if _, _, err := flags.Resolve(); err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, w := range flags.Warnings() {
		lines = append(lines, strings.TrimPrefix(w.Error(), path))
	}
	return strings.Join(lines, "\n")
}

// Each case sets a parameter on the second line that the rest keeps from having an effect.
var inertCases = []struct{ setting, idle, working string }{
	{"wavelength = 5", "", "wave = 1"},
	{"rebound = 1", "", "bounces = 1"},
	{"spread = 20", "", "count = 2"},
	{"proximity = 3", "", "blast = 1"},
	{"proximity = 3", "impact = 'shard'", "on-expire = 'shard'"},
	{"speed = 5", "pattern = 'flower'", ""},
	{"delay = '1s'", "reload = '2s'", "reload = '2s'\nburst = 2"},
	{"falloff = 9", "damage = 0", ""},
	{"gravity = 1", "orbit = 2", ""},
	{"turn = 90", "orbit = 2", ""},
	{"homing = 90", "orbit = 2", ""},
	{"wave = 1", "orbit = 2", ""},
	{"beam = 9", "orbit = 2", ""},
	{"bounces = 2", "orbit = 2", ""},
	{"inherit = 1", "orbit = 2", ""},
	{"burst = 8", "[thrower]\nimpact = 'mine'", ""},
	{"charge = '1s'", "[thrower]\non-expire = 'mine'", ""},
	{"recoil = 10", "[thrower]\nimpact = 'mine'", ""},
	{"reload = '1s'", "[thrower]\nimpact = 'mine'", ""},
	{"delay = '1s'", "[thrower]\nimpact = 'mine'", ""},
	{"spin = 10", "[thrower]\nimpact = 'mine'", ""},
}

func TestAParameterThatCanHaveNoEffectIsWarnedOfWithItsLine(t *testing.T) {
	for _, c := range inertCases {
		name, _, _ := strings.Cut(c.setting, " ")
		got, want := warningsOf(t, "[mine]\n"+c.setting+"\n"+c.idle), ":2: mine."+name+" "
		if !strings.HasPrefix(got, want) || strings.Contains(got, "\n") {
			t.Errorf("%s with %q: got %q, want one warning that begins %q", c.setting, c.idle, got, want)
		}
		if got := warningsOf(t, "[mine]\n"+c.setting+"\n"+c.working); got != "" {
			t.Errorf("%s with %q: got %q", c.setting, c.working, got)
		}
	}
}

func TestAFlagThatCanHaveNoEffectIsWarnedOf(t *testing.T) {
	for args, want := range map[string]string{
		"-wavelength 5":       "-wavelength: knife.wavelength ",
		"-set spear.spread=5": "-set: spear.spread ",
		"-fragile":            "-fragile: knife.fragile ",
		"-set shard.burst=2":  "-set: shard.burst ",
	} {
		if got := warningsOf(t, "", strings.Fields(args)...); !strings.HasPrefix(got, want) {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
}

func TestAParameterThatHasAnEffectSomewhereIsNotWarnedOf(t *testing.T) {
	for text, args := range map[string]string{
		"[knife]\nwavelength = 5":                                        "-wave 1",
		"[mine]\nburst = 3\n[thrower]\nimpact = 'mine'":                  "-weapon mine",
		"[spear]\nburst = 3\n[thrower]\nimpact = 'spear'":                "",
		"[mine]\nwavelength = 5\n[wavy]\nbase = 'mine'\nwave = 1":        "",
		"[icicle]\nfragile = true":                                       "",
		"[grenade]\nbounces = 0\n[darts]\ncount = 1\n[star]\norbit = 2 ": "",
		string(TOML(Builtin())):                                          "",
	} {
		if got := warningsOf(t, text, strings.Fields(args)...); got != "" {
			t.Errorf("%.80q %s: got %q", text, args, got)
		}
	}
}

func TestNoRecipeOrBuiltinWeaponHasAnInertParameter(t *testing.T) {
	for _, r := range Recipes() {
		if got := warningsOf(t, "", strings.Fields(r.Flags)...); got != "" {
			t.Errorf("%s: %s", r.Name, got)
		}
	}
	if got := warningsOf(t, string(assets.Weapons())); got != "" {
		t.Error(got)
	}
}

func TestTuningAPayloadThatCardsHaveCopiedIsWarnedOf(t *testing.T) {
	for args, want := range map[string]string{
		"-weapon cluster -card fan -set shard.count=20":       "-set: shard.count does not change cluster, whose cards have already copied shard; tune cluster-shard",
		"-weapon cluster -set shard.count=20 -card fan":       "",
		"-impact shard -card cluster.fan -set shard.count=20": "",
		"-weapon shard -card cluster.fan -count 20":           "",
	} {
		if got := warningsOf(t, "", strings.Fields(args)...); got != want {
			t.Errorf("%s: got %q, want %q", args, got, want)
		}
	}
}
