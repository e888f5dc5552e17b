// Package webtest plays the web build in Chromium, by keyboard and by touch, and
// times the boss fight there. It has only tests:
//
//	go test ./internal/webtest -artifacts   # keeps the screenshots
//	go test ./internal/webtest -run '^$' -bench .
package webtest
