// Package playtest holds the tests that build the real program and play it as a
// person would: in a window, with keys and a pad, and under Wine. They need Xvfb, and
// skip without it.
package playtest
