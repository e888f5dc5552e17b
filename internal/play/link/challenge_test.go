package link

import (
	"errors"
	"strings"
	"testing"

	"kniferunner/internal/content/level"
	"kniferunner/internal/play/challenge"
	"kniferunner/physics"
)

func beat(t *testing.T, source string, contest challenge.Contest) string {
	t.Helper()
	c := &challenge.Challenge{Contest: contest, Score: challenge.Score{Ticks: 600}, Legs: []challenge.Leg{{}}}
	end, err := Beat(Course{Source: source, Engine: physics.Swept}, c)
	if err != nil {
		t.Fatal(err)
	}
	return end
}

func TestALinkToARunOutlivesATrackerAndTheLossOfItsGhost(t *testing.T) {
	end := beat(t, level.Trial, challenge.Time)
	for address, warnings := range map[string]int{end: 0, strings.Replace(end, "#", "&fbclid=1#", 1): 0, end[:len(end)-3]: 1} {
		r, err := Parse(address)
		if err != nil || r.Flags.Level != level.Trial || r.Challenge.Score.Ticks != 600 || len(r.Warnings) != warnings {
			t.Errorf("%s gives %+v, %v", address, r, err)
		}
	}
}

func TestARunThatCannotBeRacedIsRefusedAndItsLevelOffered(t *testing.T) {
	end := beat(t, level.Trial, challenge.Time)
	for address, corrected := range map[string]string{
		end[:strings.Index(end, ".")-1]:                   "level=trial",
		strings.Replace(end, level.Trial, level.Range, 1): "level=range",
		strings.TrimPrefix(end, "?level=trial"):           "",
		beat(t, level.Trial, challenge.Rooms):             "level=trial",
		beat(t, level.Gauntlet, challenge.Time):           "level=gauntlet",
	} {
		_, err := Parse(address)
		if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Corrected != corrected || !strings.Contains(err.Error(), "whole link") {
			t.Errorf("%s gives %#v", address, err)
		}
	}
}
