package sound

// songs holds the music, in the notation that [song] describes.
var songs = [trackCount]song{
	// A bright walk in G major.
	Meadow: {
		name: "meadow", tempo: 132, lead: square,
		a: part{
			bass:     "1 - . 1 5 - 8 5",
			arpeggio: "1 3 5 3 8 5 3 5",
			drums:    "k . h . s . h . k . k . s . h .",
			fill:     "k . h . s . h . k . s . s . s s",
			bars: []bar{
				{"G", "D5 - G5 A5 B5 - G5 -"},
				{"D", "A5 - F#5 - D5 - . D5"},
				{"Em", "E5 - G5 A5 B5 - D6 B5"},
				{"C", "C6 - B5 A5 G5 - E5 -"},
				{"G", "D5 - G5 A5 B5 - D6 -"},
				{"C", "C6 - B5 C6 G5 - E5 G5"},
				{"D", "A5 - B5 A5 F#5 - D5 F#5"},
				{"G", "G5 - - - - - . ."},
			},
		},
		b: part{
			bass:     "1 - - 5 8 - 5 -",
			arpeggio: "1 3 5 8 1 3 5 8 1 3 5 8 5 3 5 3",
			drums:    "k . h h s . h k . . k . s . h h",
			fill:     "k . s . k . s . s . s s s s s s",
			bars: []bar{
				{"C", "E5 - - G5 C6 - B5 C6"},
				{"D", "D6 - - A5 F#5 - A5 -"},
				{"Bm", "B5 - - F#5 D5 - F#5 A5"},
				{"Em", "G5 - F#5 G5 E5 - - ."},
				{"Am", "A4 C5 E5 A5 C6 - B5 A5"},
				{"C", "G5 - E5 G5 C6 - G5 -"},
				{"D", "D6 - - C6 A5 - F#5 -"},
				{"D", "A5 - F#5 E5 D5 - . ."},
			},
		},
	},
	// Slow and echoing, in D minor.
	Caverns: {
		name: "caverns", tempo: 104, lead: triangle,
		a: part{
			bass:     "1 - - 1 . . 5 -",
			arpeggio: "1 . 5 8 . 5 3 . 1 . 5 8 . 5 3 5",
			drums:    "k . . . h . . k . . h . s . . .",
			fill:     "k . . . h . . k . . h . s . h h",
			bars: []bar{
				{"Dm", "A4 - D5 - F5 - E5 D5"},
				{"Dm", "A5 - - - . . G5 F5"},
				{"Bb", "F5 - D5 - Bb4 - D5 F5"},
				{"C", "E5 - - - G5 - . ."},
				{"Dm", "A4 - D5 - F5 - G5 A5"},
				{"Gm", "Bb5 - - A5 G5 - D5 -"},
				{"A", "E5 - G5 F5 E5 - C#5 -"},
				{"Dm", "D5 - - - - - . ."},
			},
		},
		b: part{
			bass:     "1 - . 1 5 - 1 -",
			arpeggio: "8 5 3 1 8 5 3 1 8 5 3 1 3 5 8 5",
			drums:    "k . h . s . h k . k h . s . h .",
			fill:     "k . h . s . h k . k s . s . s .",
			bars: []bar{
				{"Bb", "D5 F5 Bb5 - - - A5 Bb5"},
				{"F", "C6 - A5 - F5 - - ."},
				{"Gm", "G5 - Bb5 - D6 - C6 Bb5"},
				{"Dm", "A5 - - - F5 - . ."},
				{"Bb", "D5 F5 Bb5 - - - C6 D6"},
				{"C", "C6 - G5 - E5 - G5 -"},
				{"A", "A5 - - - E5 - F5 G5"},
				{"A", "E5 - - - C#5 - . ."},
			},
		},
	},
	// A march in C minor.
	Citadel: {
		name: "citadel", tempo: 144, lead: pulse,
		a: part{
			bass:     "1 . 1 1 1 . 1 1 1 . 1 1 5 . 8 .",
			arpeggio: "1 5 8 5 3 5 8 5",
			drums:    "k . h h s . h . k . k h s . h .",
			fill:     "k . h h s . h . s s s . s s s .",
			bars: []bar{
				{"Cm", "C5 - - G4 C5 D5 Eb5 -"},
				{"Cm", "G5 - - F5 Eb5 - D5 C5"},
				{"Ab", "Eb5 - - C5 Ab4 - C5 Eb5"},
				{"Bb", "F5 - - - D5 - Bb4 ."},
				{"Cm", "C5 - - G4 C5 Eb5 G5 -"},
				{"Fm", "Ab5 - - G5 F5 - C5 F5"},
				{"G", "G5 - F5 Eb5 D5 - B4 D5"},
				{"Cm", "C5 - - - - - . ."},
			},
		},
		b: part{
			bass:     "1 - 8 1 - 8 5 8",
			arpeggio: "1 3 5 8 5 3 1 3 5 8 5 3 1 3 5 8",
			drums:    "k . h . s . h k k . h . s . h s",
			fill:     "k . s s k . s s k . s s s s s s",
			bars: []bar{
				{"Ab", "Ab5 - - - Eb5 - Ab5 -"},
				{"Bb", "Bb5 - - - F5 - G5 Ab5"},
				{"Eb", "G5 - Bb5 - Eb5 - F5 G5"},
				{"Cm", "Eb5 - D5 Eb5 C5 - - ."},
				{"Fm", "F5 - Ab5 - C6 - Bb5 Ab5"},
				{"Ab", "C6 - - Ab5 Eb5 - Ab5 -"},
				{"G", "B5 - - - G5 - D5 F5"},
				{"G", "G5 - . G4 B4 - D5 ."},
			},
		},
	},
	// A chase in E minor, with the threat of the F just above it.
	Boss: {
		name: "boss", tempo: 168, lead: pulse,
		a: part{
			bass:     "1 1 8 1 1 8 1 5",
			arpeggio: "1 5 8 5 1 5 8 5 3 5 8 5 3 5 8 5",
			drums:    "k . h . s . h k k . h . s . h h",
			fill:     "k . s . k . s . s s s s s s s s",
			bars: []bar{
				{"Em", "E5 . E5 B4 E5 G5 F#5 E5"},
				{"Em", "B5 - - A5 G5 - F#5 G5"},
				{"F", "F5 . F5 C5 F5 A5 G5 F5"},
				{"Em", "E5 - - B4 G4 - B4 ."},
				{"Em", "E5 . E5 B4 E5 G5 A5 B5"},
				{"C", "C6 - - B5 G5 - E5 G5"},
				{"B", "F#5 - B5 A5 F#5 - D#5 F#5"},
				{"Em", "E5 - - - . B4 C5 D#5"},
			},
		},
		b: part{
			bass:     "1 8 1 8 1 8 5 8",
			arpeggio: "8 5 3 1 8 5 3 1 8 5 3 1 8 5 3 5",
			drums:    "k . h k s . h . k . h k s . s .",
			fill:     "s . s s k . s s k . s s s s s s",
			bars: []bar{
				{"Am", "A5 - - E5 - - C6 -"},
				{"Em", "B5 - - G5 - - E5 -"},
				{"C", "G5 - - E5 - - C6 -"},
				{"D", "D6 - C6 B5 A5 - F#5 -"},
				{"Am", "A5 - - C6 - - E6 -"},
				{"F", "C6 - - A5 - - F5 A5"},
				{"B", "B5 - - F#5 - - D#5 -"},
				{"B", "B4 D#5 F#5 A5 B5 - . ."},
			},
		},
	},
}
