// Package webtest plays the web build in Chromium, by keyboard and by touch, and
// times the boss fight there. It has only tests; docs/releasing.md says how to run them.
package webtest
