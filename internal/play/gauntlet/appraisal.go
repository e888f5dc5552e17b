package gauntlet

import "kniferunner/internal/content/tuning"

// An Appraisal finds out what each of a run's cards did, by measuring the build before and after it.
// It goes a little at a time, so that a window can draw in between.
type Appraisal struct {
	Cards []tuning.Card // The run has taken these, in order.

	gauntlet  *Gauntlet
	health    float64 // It is the same for every build, so that their figures can be compared.
	measured  []Figures
	measuring *measurement
}

// Appraise begins an appraisal of the cards that have been taken so far.
func (g *Gauntlet) Appraise() (*Appraisal, error) {
	build, err := g.Build()
	if err != nil {
		return nil, err
	}
	a, deck := &Appraisal{gauntlet: g, health: g.TrialHealth()}, build.AllCards()
	for _, name := range g.state.Cards {
		card, err := deck.Find(name)
		if err != nil {
			return nil, err
		}
		a.Cards = append(a.Cards, *card)
	}
	return a, nil
}

// Done reports whether every card's gain is known.
func (a *Appraisal) Done() bool { return len(a.Cards) == 0 || len(a.measured) > len(a.Cards) }

// Step sets up the next build, or plays one tick of its trials.
func (a *Appraisal) Step() error {
	switch {
	case a.Done():
	case a.measuring == nil:
		return a.measureNext()
	case a.measuring.done():
		a.measured = append(a.measured, a.measuring.figures())
		a.measuring = nil
	default:
		a.measuring.step()
	}
	return nil
}

func (a *Appraisal) measureNext() error {
	build, err := a.gauntlet.BuildAfter(len(a.measured))
	if err != nil {
		return err
	}
	a.measuring, err = newMeasurement(Weapons(build), a.health)
	return err
}

// A Gain says by how much some cards multiplied what a build does in a second.
type Gain struct {
	Damage  float64 // It is that to a crowd and to one large target together.
	Bullets float64
}

// Gain returns that of Cards[from:to], or false if those have not been measured yet.
func (a *Appraisal) Gain(from, to int) (gain Gain, known bool) {
	if to >= len(a.measured) {
		return Gain{}, false
	}
	// A build that does nothing at all counts as doing the least that a trial can show.
	times := func(before, after float64) float64 {
		return max(after, 1.0/trialSeconds) / max(before, 1.0/trialSeconds)
	}
	before, after := a.measured[from], a.measured[to]
	return Gain{times(before.Lone+before.Crowd, after.Lone+after.Crowd), times(before.Bullets, after.Bullets)}, true
}
