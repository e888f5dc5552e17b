package save

import "kniferunner/internal/content/level"

// oldLimits are what the medals took in the layouts that were played before saves held medals. The
// first release had none. The times are in seconds.
var oldLimits = map[string]struct {
	gold, silver, bronze float64
	throws               int
}{
	"21b5d1e807fab132": {65, 90, 140, 42},    // orchard
	"d3fdffef0a75aa09": {72, 102, 160, 30},   // timberline
	"de879e0f055bc3b7": {80, 110, 170, 50},   // windmills
	"6e687a261d9f47b5": {58, 82, 130, 70},    // watchtower
	"abe89a6891d3799e": {185, 260, 405, 240}, // meadow
	"46ce6f6aa82ac279": {64, 90, 140, 55},    // ricochet
	"83dfdf51f67c92c4": {62, 88, 140, 25},    // quarry
	"db67e18e295dcbfd": {63, 80, 125, 70},    // boulder
	"ad90e19d0e5cab92": {65, 90, 140, 210},   // shaft
	"cc0bdfece705b512": {165, 230, 360, 265}, // caverns
	"e5e5ebbb681cb387": {73, 100, 160, 32},   // catapult
	"8c192e6fdb8de4b2": {72, 90, 140, 32},    // clockwork
	"abb3a930d63b2758": {81, 100, 155, 210},  // gallery
	"5fff5565a874ff8e": {81, 105, 165, 290},  // tempest
	"0bdc2424f166b04d": {81, 105, 165, 290},  // tempest, as version 3 first had it
	"8ad98360e5d0d703": {160, 205, 320, 410}, // citadel
	"d430cd61b73717e1": {36, 50, 90, 0},      // trial
}

// recordAt returns the record under a key. One that holds no medal gets those that it had by the old limits.
func (p *profile) recordAt(key string) Record {
	record := p.Records[key]
	seconds, won := p.BestTimes[key]
	old := oldLimits[p.levelAt(key).Layout]
	if !won || record.TimeMedal != level.NoMedal || record.ThrowsMedal {
		return record
	}
	limits := level.Card{Gold: duration(old.gold), Silver: duration(old.silver), Bronze: duration(old.bronze), Throws: old.throws}
	return record.Judged(&limits, duration(seconds))
}
