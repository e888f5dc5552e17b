package snapshot

// A Journal records changes to numbers that are too many to copy, and that seldom change.
type Journal struct{ latest *change }

// A change is never altered, so snapshots share the part of a journal that they have in common.
type change struct {
	at       *int
	from, to int
	earlier  *change
}

type savedJournal struct {
	journal *Journal
	latest  *change
}

// Set changes a number.
func (j *Journal) Set(at *int, to int) {
	j.latest = &change{at: at, from: *at, to: to, earlier: j.latest}
	*at = to
}

// Save adds the journal's numbers to a snapshot, at no cost for each.
func (j *Journal) Save(s *Snapshot) { s.journals = append(s.journals, savedJournal{j, j.latest}) }

func (j *Journal) moveTo(latest *change) {
	if latest == j.latest {
		return
	}
	for c := j.latest; c != nil; c = c.earlier {
		*c.at = c.from
	}
	latest.redo()
	j.latest = latest
}

func (c *change) redo() {
	if c != nil {
		c.earlier.redo()
		*c.at = c.to
	}
}
