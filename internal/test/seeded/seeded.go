// Package seeded makes property tests repeatable.
package seeded

import (
	"flag"
	"testing"
)

// Properties fixes the seed of package rapid, unless -rapid.seed chooses another.
func Properties(t testing.TB) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed"); seed == nil {
		t.Fatal("the test does not import rapid")
	} else if seed.Value.String() == seed.DefValue {
		if err := seed.Value.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
}
