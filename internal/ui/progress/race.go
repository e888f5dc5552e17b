package progress

import (
	"kniferunner/internal/content/level"
	"kniferunner/internal/play/challenge"
	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/ghost"
	"kniferunner/internal/ui/save"
)

// Accept has the run race a challenge, which may be nil.
func (k *Scorekeeper) Accept(c *challenge.Challenge) {
	k.Challenge = c
	k.findFriend()
	if c != nil {
		k.Race(Friend)
	}
}

// findFriend takes the sender's ghost for the present map.
func (k *Scorekeeper) findFriend() {
	rooms := 0
	if stage := k.run.Stage(); stage != nil {
		rooms = stage.Rooms
	}
	if k.Challenge != nil {
		k.friend, k.FriendWasHere = k.Challenge.GhostIn(k.run.Level(), rooms)
	}
}

// Verdict says who has won the race. It reports false if there is none, or the level has changed since the sender's run.
func (k *Scorekeeper) Verdict() (challenge.Verdict, bool) {
	if k.Challenge == nil || k.Gauntlet == nil && !k.FriendWasHere {
		return challenge.Verdict{}, false
	}
	return k.Challenge.Judge(k.score()), true
}

func (k *Scorekeeper) score() challenge.Score {
	if k.Gauntlet != nil {
		final := &k.Gauntlet.Final
		return challenge.Score{Ticks: final.Ticks, Rooms: final.Rooms, Foes: final.Kills, Assisted: k.Assisted}
	}
	score := k.run.World().Score()
	return challenge.Score{Ticks: score.Ticks, Metres: int(score.Distance), Assisted: k.Assisted || score.Spared}
}

// IsOwnRun reports whether the player has played all of the attempt, in a map that stayed as it was.
func (k *Scorekeeper) IsOwnRun() bool { return !k.run.Driven() && !k.Helped && !k.run.TakenOver() }

// AsChallenge returns the attempt, which is over, for a friend to beat.
func (k *Scorekeeper) AsChallenge() *challenge.Challenge {
	if g := k.Gauntlet; g != nil {
		return &challenge.Challenge{Contest: challenge.Rooms, Score: k.score(), Setup: g.Setup, Legs: g.allLegs()}
	}
	leg := challenge.Leg{Place: challenge.PlaceOf(k.run.Level()), Ghost: k.recorder.Track()}
	c := &challenge.Challenge{Score: k.score(), Setup: gauntlet.Setup{Seed: k.run.Seed()}, Legs: []challenge.Leg{leg}}
	if k.run.World().Endless() {
		c.Contest = challenge.Distance
	}
	return c
}

// traceRoom follows the player through a room, and keeps its ghost once they have left it.
func (k *Runkeeper) traceRoom() {
	w := k.run.World()
	if k.room != nil && k.room != w {
		k.legs = append(k.legs, save.Leg{Place: uint32(k.place), Track: k.recorder.Bytes()})
		k.room = nil
	}
	if k.run.Stage().Kind == level.Hall {
		return
	}
	if k.room == nil {
		k.room = w
		k.place = challenge.PlaceOf(k.run.Level())
		k.recorder.Reset()
	}
	k.recorder.Observe(w)
}

// allLegs returns those of the rooms that have been cleared, and of any that the run is in.
func (k *Runkeeper) allLegs() (legs []challenge.Leg) {
	for _, leg := range k.legs {
		track, _ := ghost.Decode(leg.Track) // A room whose ghost is damaged has none.
		legs = append(legs, challenge.Leg{Place: challenge.Place(leg.Place), Ghost: track})
	}
	if k.room != nil {
		legs = append(legs, challenge.Leg{Place: k.place, Ghost: k.recorder.Track()})
	}
	return legs
}
