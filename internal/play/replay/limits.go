package replay

import (
	"bytes"
	"fmt"

	"kniferunner/internal/limit"
)

// checkLimits counts records without decoding them, so that a replay past a
// limit is refused quickly wherever in the file that is.
func checkLimits(text []byte) error {
	var record, ticks, points, painted, things, weapons int
	for line := range bytes.Lines(text) {
		record++
		var err error
		switch word, value := split(line); string(word) {
		case groundWord, wallWord, ledgeWord:
			points += bytes.Count(value, []byte(","))/2 + 1
			if points > limit.Points {
				err = errPoints
			}
		case patchWord:
			painted += max(1, bytes.Count(value, []byte(","))/2)
			if painted > limit.Points {
				err = errPoints
			}
		case thingWord:
			things++
			if things > limit.Things {
				err = errThings
			}
		case weaponWord:
			weapons++
			if weapons > maxWeapons {
				err = errWeapons
			}
		case beginWord, retuneWord:
			points = 0
			painted = 0
			things = 0
			weapons = 0
		case hashWord, actorsWord, patternWord, originWord, keyWord, seenWord, summaryWord:
		default:
			var hold Entry
			if hold, err = parseHold(word, value); hold.Ticks > MaxTicks-ticks {
				return errTooLong
			}
			ticks += hold.Ticks
		}
		if err != nil {
			return fmt.Errorf("record %d: %w", record, err)
		}
	}
	return nil
}

// split parts a record into its first word and the rest.
func split(line []byte) (word, value []byte) {
	word, value, _ = bytes.Cut(bytes.TrimSuffix(line, []byte("\n")), []byte(" "))
	return word, value
}
