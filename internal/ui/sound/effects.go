package sound

// An Effect is the sound of one thing that happens.
type Effect uint8

// The effects.
const (
	ThrowKnife Effect = iota
	ThrowSpear
	ThrowDart
	ThrowBolt
	ThrowStar
	ThrowGrenade
	ThrowWasp
	ThrowCluster
	ThrowShard
	ChargeLow
	ChargeMiddle
	ChargeHigh
	ChargeFull
	EnemyShot
	HitGround
	HitTarget
	Rebound
	Clink
	Thunk
	Ping
	Recall
	Catch
	Shatter
	Dash
	Arrive
	JumpOut
	Strike
	StrikeArmour
	Gather1
	Gather2
	Gather3
	Gather4
	Gather5
	Release
	Ignite
	Crackle
	Poison
	Bubble
	Freeze
	Zap
	Suck
	Gust
	KillPayload
	CatchPayload
	TrailPayload
	Blast
	Jump
	Land
	Hurt
	EnemyDeath
	Clang
	Whack
	Snort
	Chime
	Tinkle
	ArmourBreak
	GlassBreak
	BlockBreak
	Snap
	Boing
	Boom
	Knock
	Crash
	SwitchOn
	SwitchOff
	PlateDown
	PlateUp
	MotorStart
	MotorStop
	DoorShut
	Coin
	Secret
	Medal
	Health
	WeaponPickup
	WeaponSwitch
	Checkpoint
	Unlock
	WaveAlarm
	BossPhase
	Die
	Win
	Deal
	Portal
	ExitOpen
	Rewind
	RewindEnd
	MenuMove
	MenuChoose
	MenuBack
	effectCount
)

var throws = map[string]Effect{
	"knife": ThrowKnife, "spear": ThrowSpear, "dart": ThrowDart,
	"bolt": ThrowBolt, "star": ThrowStar, "grenade": ThrowGrenade,
	"wasp": ThrowWasp, "cluster": ThrowCluster, "shard": ThrowShard,

	// These borrow the sound of a bullet that is like them.
	"flask": ThrowCluster, "banana": ThrowGrenade, "leaf": ThrowStar, "icicle": ThrowShard, "rocket": ThrowSpear,
}

// ForSprite returns the sound of the player throwing a bullet with that sprite.
// One that has no sound of its own gets the knife's.
func ForSprite(name string) Effect {
	if e, ok := throws[name]; ok {
		return e
	}
	return ThrowKnife
}

// A recipe says how an effect is made.
type recipe struct {
	gap   float64 // the least seconds from one playing to the next
	news  bool    // the player must not miss it: it keeps its pitch and loudness, and has voices reserved
	tones []tone
}

// sweep is a tone that slides from one pitch to another (Hz) as it dies away.
func sweep(w wave, from, to, seconds, gain float64) tone {
	return tone{wave: w, from: from, to: to, length: seconds, gain: gain}
}

func (t tone) after(seconds float64) tone {
	t.delay = seconds
	return t
}

func (t tone) wavering(share float64) tone {
	t.vibrato = share
	return t
}

// swelling has a tone grow from next to nothing up to its gain.
func (t tone) swelling() tone {
	const growth = 8
	t.gain /= growth
	t.sustain = growth
	return t
}

func layers(tones ...tone) []tone { return tones }

// jingle plays notes a step (seconds) apart, and lets the last ring for tail.
func jingle(w wave, step, tail, gain float64, notes ...string) []tone {
	const overlap, sustain = 1.3, 0.3
	tones := make([]tone, len(notes))
	for i, note := range notes {
		tones[i] = tone{wave: w, from: hertz(noteNumber(note)), delay: float64(i) * step, length: step * overlap, gain: gain, sustain: sustain}
	}
	last := &tones[len(tones)-1]
	last.length = tail
	last.sustain = 0
	return tones
}

// gathering is a soft note that slides up into place.
func gathering(note string) recipe {
	const slide = 0.8 // It begins at this share of its pitch.
	pitch := hertz(noteNumber(note))
	return recipe{gap: 0.06, tones: layers(sweep(triangle, slide*pitch, pitch, 0.04, 0.16), sweep(triangle, pitch, 0, 0.14, 0.20).after(0.035))}
}

var recipes = [effectCount]recipe{
	ThrowKnife:   {gap: 0.06, tones: layers(sweep(noise, 11000, 3500, 0.10, 0.30), sweep(triangle, 1500, 600, 0.07, 0.16))},
	ThrowSpear:   {gap: 0.08, tones: layers(sweep(noise, 5000, 900, 0.24, 0.36), sweep(triangle, 420, 140, 0.18, 0.26))},
	ThrowDart:    {gap: 0.05, tones: layers(sweep(pulse, 1900, 1100, 0.05, 0.10), sweep(noise, 14000, 8000, 0.03, 0.16))},
	ThrowBolt:    {gap: 0.08, tones: layers(sweep(pulse, 2200, 160, 0.22, 0.16), sweep(sine, 240, 70, 0.14, 0.28))},
	ThrowStar:    {gap: 0.06, tones: layers(sweep(triangle, 1100, 1900, 0.16, 0.22).wavering(0.3), sweep(noise, 7000, 12000, 0.12, 0.16))},
	ThrowGrenade: {gap: 0.08, tones: layers(sweep(sine, 150, 420, 0.14, 0.40), sweep(noise, 1800, 700, 0.06, 0.22))},
	ThrowWasp:    {gap: 0.08, tones: layers(sweep(pulse, 190, 330, 0.24, 0.11).wavering(0.15), sweep(pulse, 197, 345, 0.24, 0.09))},
	ThrowCluster: {gap: 0.08, tones: layers(sweep(square, 300, 110, 0.12, 0.16), sweep(noise, 3200, 1000, 0.14, 0.28), sweep(sine, 200, 520, 0.1, 0.2).after(0.05))},
	ThrowShard:   {gap: 0.06, tones: layers(sweep(sine, 2900, 2300, 0.09, 0.14), sweep(sine, 3900, 3300, 0.07, 0.10).after(0.015), sweep(noise, 15000, 9000, 0.04, 0.12))},
	EnemyShot:    {gap: 0.11, tones: layers(sweep(square, 520, 220, 0.10, 0.10))},

	// A sound that is played backwards swells, and stops short.
	Rewind: {gap: 0.15, news: true, tones: layers(
		sweep(noise, 900, 7000, 0.17, 0.16).swelling(), sweep(triangle, 240, 900, 0.17, 0.20).swelling().wavering(0.3))},
	RewindEnd: {gap: 0.2, news: true, tones: layers(sweep(square, 200, 60, 0.14, 0.18), sweep(noise, 2600, 500, 0.06, 0.24))},

	HitGround:  {gap: 0.07, tones: layers(sweep(noise, 4200, 1400, 0.05, 0.20), sweep(triangle, 260, 150, 0.05, 0.14))},
	HitTarget:  {gap: 0.05, tones: layers(sweep(square, 380, 130, 0.08, 0.17), sweep(noise, 6000, 1800, 0.07, 0.28))},
	Rebound:    {gap: 0.07, tones: layers(sweep(sine, 1500, 2400, 0.10, 0.17), sweep(noise, 9000, 6000, 0.025, 0.14))},
	Blast:      {gap: 0.10, tones: layers(sweep(noise, 3000, 220, 0.60, 0.55), sweep(sine, 130, 38, 0.40, 0.42))},
	EnemyDeath: {gap: 0.07, tones: layers(sweep(pulse, 700, 90, 0.24, 0.16), sweep(noise, 5200, 600, 0.28, 0.34))},
	BlockBreak: {gap: 0.08, tones: layers(sweep(noise, 2600, 700, 0.14, 0.42), sweep(noise, 4400, 900, 0.18, 0.26).after(0.06), sweep(triangle, 190, 70, 0.12, 0.28))},

	// What a knife meets is told by ear: stone is short and thin, wood low with a
	// twang, and metal rings on, with the uneven overtones of a plate.
	Clink: {gap: 0.07, tones: layers(sweep(triangle, 3100, 2900, 0.04, 0.15), sweep(noise, 9000, 4000, 0.03, 0.20), sweep(triangle, 2500, 2400, 0.03, 0.07).after(0.08))},
	Thunk: {gap: 0.05, tones: layers(sweep(sine, 230, 75, 0.11, 0.50), sweep(noise, 1900, 500, 0.045, 0.36), sweep(pulse, 46, 34, 0.34, 0.10).after(0.03))},
	Ping:  {gap: 0.07, tones: layers(sweep(sine, 1760, 1790, 0.42, 0.19), sweep(sine, 4860, 4900, 0.20, 0.09), sweep(noise, 13000, 8000, 0.02, 0.20))},
	// A charge is a run of soft blips that climb, and then a bright pulse for as long as it is full.
	ChargeLow:    {gap: 0.05, tones: layers(sweep(triangle, 220, 294, 0.08, 0.2))},
	ChargeMiddle: {gap: 0.05, tones: layers(sweep(triangle, 330, 440, 0.08, 0.2))},
	ChargeHigh:   {gap: 0.05, tones: layers(sweep(triangle, 494, 659, 0.08, 0.2))},
	ChargeFull:   {gap: 0.1, tones: jingle(sine, 0.03, 0.12, 0.12, "B5", "E6")},

	// A rip, and then a whoosh that rises for about as long as the knife is on its way.
	Recall: {gap: 0.12, news: true, tones: layers(sweep(noise, 700, 2600, 0.07, 0.42), sweep(pulse, 80, 190, 0.06, 0.16),
		sweep(noise, 1200, 11000, 0.26, 0.17).swelling().after(0.04), sweep(sine, 330, 1320, 0.26, 0.11).swelling().after(0.04))},
	Catch:   {gap: 0.04, news: true, tones: layers(sweep(noise, 9000, 2500, 0.03, 0.42), sweep(sine, 300, 110, 0.07, 0.36), sweep(triangle, 1568, 0, 0.20, 0.16).after(0.02))},
	Shatter: {gap: 0.05, tones: append(jingle(sine, 0.028, 0.12, 0.10, "E7", "B7", "G7"), sweep(noise, 16000, 11000, 0.05, 0.13))},

	// A dash is a line that twangs taut and a rush of air. It ends in a thud, and a jump out sings on upwards.
	Dash: {gap: 0.08, news: true, tones: layers(sweep(pulse, 98, 294, 0.09, 0.17), sweep(sine, 190, 60, 0.10, 0.34),
		sweep(noise, 2000, 13000, 0.30, 0.30), sweep(triangle, 392, 1175, 0.24, 0.12).after(0.02))},
	Arrive:  {gap: 0.08, news: true, tones: layers(sweep(sine, 200, 55, 0.13, 0.46), sweep(noise, 5000, 900, 0.06, 0.30), sweep(triangle, 784, 0, 0.18, 0.12).wavering(0.06).after(0.02))},
	JumpOut: {gap: 0.08, news: true, tones: layers(sweep(square, 392, 1568, 0.16, 0.10), sweep(noise, 12000, 2500, 0.42, 0.22), sweep(sine, 1568, 2349, 0.28, 0.10).after(0.07))},
	Strike: {gap: 0.08, news: true, tones: layers(sweep(noise, 14000, 1200, 0.13, 0.40), sweep(sine, 170, 38, 0.26, 0.46),
		sweep(square, 660, 110, 0.09, 0.12), sweep(triangle, 587, 1175, 0.18, 0.16).after(0.10))},
	StrikeArmour: {gap: 0.08, news: true, tones: layers(sweep(square, 415, 400, 0.26, 0.11), sweep(sine, 1145, 1130, 0.55, 0.19),
		sweep(noise, 9000, 2500, 0.05, 0.32), sweep(sine, 140, 55, 0.14, 0.30))},

	// Gathering climbs a scale as the player holds more, and they all leave in one chord.
	Gather1: gathering("G5"),
	Gather2: gathering("A5"),
	Gather3: gathering("B5"),
	Gather4: gathering("D6"),
	Gather5: gathering("G6"),
	Release: {gap: 0.15, news: true, tones: append(jingle(pulse, 0.025, 0.30, 0.10, "G6", "D6", "B5", "G5"),
		sweep(noise, 15000, 1800, 0.50, 0.32), sweep(sine, 160, 45, 0.24, 0.36))},

	// Fire catches with a rush and then spits. Poison gurgles, ice tinkles downwards, and an arc buzzes.
	Ignite:  {gap: 0.25, tones: layers(sweep(noise, 500, 3200, 0.10, 0.26).swelling(), sweep(noise, 3200, 700, 0.26, 0.26).after(0.09))},
	Crackle: {gap: 0.20, tones: layers(sweep(noise, 900, 600, 0.20, 0.09), sweep(noise, 9000, 5000, 0.02, 0.16).after(0.03), sweep(noise, 7000, 4000, 0.02, 0.12).after(0.12))},
	Poison:  {gap: 0.25, tones: layers(sweep(sine, 520, 180, 0.22, 0.20).wavering(0.4), sweep(noise, 7000, 12000, 0.16, 0.08))},
	Bubble:  {gap: 0.20, tones: layers(sweep(sine, 260, 620, 0.06, 0.13), sweep(sine, 340, 800, 0.05, 0.09).after(0.09))},
	Freeze:  {gap: 0.22, tones: append(jingle(triangle, 0.035, 0.22, 0.10, "F#7", "D7", "A6"), sweep(noise, 17000, 6000, 0.20, 0.12))},
	Zap:     {gap: 0.12, tones: layers(sweep(pulse, 3400, 240, 0.07, 0.13), sweep(square, 110, 95, 0.16, 0.09), sweep(noise, 15000, 5000, 0.15, 0.20))},

	// A pull is played again and again for as long as it lasts. One that draws in swells and sinks.
	Suck: {gap: 0.25, tones: layers(sweep(triangle, 150, 62, 0.34, 0.20).swelling(), sweep(noise, 2400, 350, 0.34, 0.10).swelling())},
	Gust: {gap: 0.25, tones: layers(sweep(noise, 700, 2800, 0.38, 0.17), sweep(sine, 90, 170, 0.30, 0.10))},

	// These stand in for a payload's throw. A trail's never lets up, so it is the faintest.
	KillPayload:  {gap: 0.12, tones: append(jingle(pulse, 0.04, 0.14, 0.10, "A4", "E5", "A5"), sweep(sine, 180, 520, 0.10, 0.20))},
	CatchPayload: {gap: 0.12, tones: layers(sweep(square, 784, 1568, 0.09, 0.08).after(0.04), sweep(noise, 4000, 12000, 0.12, 0.18).after(0.04))},
	TrailPayload: {gap: 0.13, tones: layers(sweep(triangle, 1300, 900, 0.035, 0.11))},

	// Armour rings lower and more harshly than a wall of metal. A warning is news.
	Clang:       {gap: 0.07, tones: layers(sweep(square, 620, 600, 0.16, 0.09), sweep(sine, 1710, 1690, 0.30, 0.15), sweep(noise, 8000, 3000, 0.04, 0.28))},
	Whack:       {gap: 0.07, tones: layers(sweep(noise, 6000, 1500, 0.05, 0.38), sweep(triangle, 700, 1500, 0.13, 0.24))},
	Snort:       {gap: 0.30, news: true, tones: layers(sweep(noise, 1500, 500, 0.13, 0.36), sweep(noise, 1700, 500, 0.15, 0.36).after(0.2), sweep(pulse, 70, 170, 0.42, 0.16).wavering(0.2).swelling().after(0.36))},
	Chime:       {gap: 0.60, news: true, tones: jingle(sine, 0.13, 0.45, 0.17, "E5", "A5", "C6", "D#6", "E6", "A6")},
	Tinkle:      {gap: 0.22, tones: jingle(sine, 0.05, 0.14, 0.06, "A6", "E6")},
	ArmourBreak: {gap: 0.07, tones: layers(sweep(pulse, 520, 70, 0.26, 0.15), sweep(noise, 5200, 600, 0.28, 0.32), sweep(sine, 1320, 1300, 0.12, 0.11).after(0.14), sweep(sine, 990, 970, 0.16, 0.10).after(0.25))},
	GlassBreak:  {gap: 0.10, tones: append(jingle(sine, 0.05, 0.3, 0.12, "A7", "E7", "C7", "A6", "E6"), sweep(noise, 14000, 3000, 0.35, 0.30))},

	Snap:  {gap: 0.06, news: true, tones: layers(sweep(noise, 12000, 3000, 0.04, 0.42), sweep(triangle, 620, 130, 0.26, 0.24).wavering(0.25).after(0.015))},
	Boing: {gap: 0.10, tones: layers(sweep(triangle, 140, 620, 0.36, 0.32).wavering(0.22), sweep(noise, 2200, 900, 0.04, 0.22))},
	Boom:  {gap: 0.09, tones: layers(sweep(noise, 7000, 1500, 0.08, 0.30), sweep(noise, 1500, 120, 0.95, 0.46), sweep(sine, 95, 28, 0.70, 0.44))},
	Knock: {gap: 0.06, tones: layers(sweep(triangle, 340, 190, 0.06, 0.24), sweep(noise, 2600, 1100, 0.035, 0.20))},
	Crash: {gap: 0.12, tones: layers(sweep(sine, 105, 36, 0.30, 0.50), sweep(noise, 1300, 240, 0.34, 0.40), sweep(noise, 3400, 1200, 0.12, 0.12).after(0.09))},

	// What comes on goes up in pitch, and what goes off comes down.
	SwitchOn:   {gap: 0.10, news: true, tones: append(jingle(pulse, 0.07, 0.30, 0.13, "E5", "B5", "E6"), sweep(noise, 7000, 3000, 0.025, 0.26))},
	SwitchOff:  {gap: 0.10, news: true, tones: jingle(pulse, 0.08, 0.20, 0.12, "B4", "E4")},
	PlateDown:  {gap: 0.12, tones: append(jingle(triangle, 0.06, 0.16, 0.26, "A3", "E4"), sweep(noise, 1700, 600, 0.06, 0.30))},
	PlateUp:    {gap: 0.12, tones: append(jingle(triangle, 0.06, 0.10, 0.20, "E4", "A3"), sweep(noise, 2800, 1600, 0.03, 0.18))},
	MotorStart: {gap: 0.30, tones: layers(sweep(pulse, 34, 96, 0.60, 0.14).wavering(0.1), sweep(noise, 500, 1500, 0.50, 0.14))},
	MotorStop:  {gap: 0.30, tones: layers(sweep(pulse, 90, 32, 0.26, 0.13), sweep(noise, 2400, 700, 0.07, 0.26))},
	DoorShut:   {gap: 0.20, tones: layers(sweep(noise, 1400, 600, 0.10, 0.26), sweep(sine, 130, 45, 0.22, 0.44).after(0.09), sweep(square, 410, 390, 0.14, 0.06).after(0.09))},

	Jump: {gap: 0.06, tones: layers(sweep(square, 250, 640, 0.15, 0.13))},
	Land: {gap: 0.10, tones: layers(sweep(sine, 150, 60, 0.08, 0.26), sweep(noise, 1500, 600, 0.06, 0.16))},
	Hurt: {gap: 0.20, news: true, tones: layers(sweep(pulse, 520, 110, 0.30, 0.24).wavering(0.3), sweep(noise, 3600, 900, 0.16, 0.36))},

	Coin:         {gap: 0.05, news: true, tones: jingle(square, 0.04, 0.20, 0.09, "D6", "G6", "B6")},
	Health:       {gap: 0.15, news: true, tones: jingle(triangle, 0.06, 0.30, 0.30, "G4", "D5", "G5", "B5")},
	Secret:       {gap: 0.50, news: true, tones: append(jingle(triangle, 0.07, 0.7, 0.26, "E5", "G#5", "B5", "D#6", "F#6", "B6"), jingle(sine, 0.21, 0.7, 0.14, "E4", "B4")...)},
	Medal:        {gap: 0.10, news: true, tones: jingle(triangle, 0.05, 0.35, 0.28, "G5", "D6", "G6")},
	WeaponPickup: {gap: 0.30, news: true, tones: jingle(pulse, 0.065, 0.45, 0.15, "D4", "A4", "D5", "E5", "A5", "D6")},
	WeaponSwitch: {gap: 0.05, tones: layers(sweep(noise, 8000, 5000, 0.025, 0.24), sweep(square, 700, 1050, 0.06, 0.10).after(0.035))},
	Checkpoint:   {gap: 0.50, news: true, tones: jingle(triangle, 0.09, 0.55, 0.32, "C5", "G5", "E5", "C6")},
	Unlock:       {gap: 0.40, news: true, tones: layers(sweep(noise, 450, 900, 0.55, 0.40), sweep(pulse, 55, 82, 0.55, 0.14), sweep(sine, 140, 50, 0.2, 0.4).after(0.42))},
	WaveAlarm:    {gap: 0.90, news: true, tones: jingle(square, 0.14, 0.25, 0.13, "A5", "D#5", "A5", "D#5", "A5", "D#5")},
	BossPhase:    {gap: 0.90, news: true, tones: layers(sweep(pulse, 70, 210, 1.0, 0.20).wavering(0.12), sweep(pulse, 99, 297, 1.0, 0.14), sweep(noise, 1800, 200, 1.1, 0.42))},
	Die:          {gap: 1.00, news: true, tones: append(jingle(square, 0.13, 0.6, 0.15, "E5", "C5", "A4", "F4", "E4", "A3"), sweep(noise, 3000, 300, 0.45, 0.36))},
	Win:          {gap: 1.50, news: true, tones: append(jingle(pulse, 0.11, 0.9, 0.15, "D5", "G5", "B5", "A5", "C6", "E6", "F#6", "G6"), jingle(triangle, 0.385, 0.9, 0.26, "G3", "D3", "G3")...)},

	Deal:       {gap: 0.03, news: true, tones: layers(sweep(noise, 2400, 5200, 0.06, 0.22), sweep(sine, 330, 220, 0.05, 0.16))},
	Portal:     {gap: 0.30, news: true, tones: layers(sweep(triangle, 196, 784, 0.32, 0.26), sweep(noise, 600, 3200, 0.30, 0.16).swelling())},
	ExitOpen:   {gap: 0.50, news: true, tones: append(jingle(triangle, 0.07, 0.6, 0.30, "G4", "D5", "G5", "B5", "D6"), sweep(sine, 140, 50, 0.2, 0.36))},
	MenuMove:   {gap: 0.03, news: true, tones: jingle(square, 0, 0.05, 0.09, "A5")},
	MenuChoose: {gap: 0.05, news: true, tones: jingle(square, 0.055, 0.14, 0.11, "D5", "A5")},
	MenuBack:   {gap: 0.05, news: true, tones: jingle(square, 0.055, 0.14, 0.11, "D5", "G4")},
}
