// Package webtest plays the web build in Chromium, by keyboard and by touch, and in
// Firefox and WebKit. It has only tests; docs/releasing.md says how to run them.
package webtest
