package main

import (
	"testing"

	"kniferunner/internal/lab/scenes"
)

func TestAFailedSceneIsNamedAndExitsWithOne(t *testing.T) {
	passed := scenes.Result{Scene: scenes.Scene{Name: "good"}, Expected: 1, Measured: 1}
	failed := scenes.Result{Scene: scenes.Scene{Name: "bad"}, Expected: 1, Measured: 2}
	if err := failures([]scenes.Result{passed, failed}); err == nil || err.Error() != "failed: bad" || exitStatus(err) != exitFailed {
		t.Errorf("got %v", err)
	}
}
