package track

import (
	"slices"

	"kniferunner/internal/play/frame"
	"kniferunner/physics"
	"kniferunner/world"
)

// A frameReader makes a frame of tables.
type frameReader struct {
	frame  frame.Frame
	tables []*table
	row    row

	points, before []physics.Vec // of all the ropes
}

func (fr *frameReader) read(tables []*table, texts *names, now int64) *frame.Frame {
	f, r := &fr.frame, &fr.row
	fr.tables = tables
	r.names = texts
	r.now = now
	if fr.length(statusTable) > 0 {
		fr.pick(statusTable, 0).status(f)
	}
	if fr.length(playerTable) > 0 {
		fr.pick(playerTable, 0).actor(&f.Player)
	}
	f.Actors = resized(f.Actors, fr.length(actorTable))
	for i := range f.Actors {
		fr.pick(actorTable, i).actor(&f.Actors[i])
	}
	f.Events = f.Events[:0]
	for i := range fr.length(eventTable) {
		var e world.Event
		if fr.pick(eventTable, i).event(&e) {
			f.Events = append(f.Events, e)
		}
	}
	f.Pieces = resized(f.Pieces, fr.length(pieceTable))
	for i := range f.Pieces {
		fr.pick(pieceTable, i).piece(&f.Pieces[i])
	}
	f.Arsenal = fr.readNames(f.Arsenal, arsenalTable)
	f.Signals = fr.readNames(f.Signals, signalTable)
	fr.readRopes()
	fr.readWeapons()
	return f
}

func (fr *frameReader) readNames(list []string, table int) []string {
	list = resized(list, fr.length(table))
	for i := range list {
		fr.pick(table, i).name(&list[i])
	}
	return list
}

func (fr *frameReader) readRopes() {
	f, first := &fr.frame, 0
	fr.points = resized(fr.points, fr.length(ropePointTable))
	fr.before = resized(fr.before, len(fr.points))
	f.Ropes = f.Ropes[:0]
	for i := range fr.length(ropeTable) {
		var ends rope
		fr.pick(ropeTable, i).rope(&ends)
		if first+ends.points > len(fr.points) {
			return
		}
		strand := world.Strand{Thing: ends.thing, Tied: ends.tied, Points: fr.points[first:][:ends.points], Before: fr.before[first:][:ends.points]}
		for k := range strand.Points {
			var sag, sagBefore physics.Vec
			fr.pick(ropePointTable, first+k).ropePoint(&sag, &sagBefore)
			now, before := ends.straight(k)
			strand.Points[k] = now.Add(sag)
			strand.Before[k] = before.Add(sagBefore)
		}
		f.Ropes = append(f.Ropes, strand)
		first += ends.points
	}
}

func (fr *frameReader) readWeapons() {
	f := &fr.frame
	f.Weapons = resized(f.Weapons, min(fr.length(weaponTable), maxTables))
	for i := range f.Weapons {
		w, table := &f.Weapons[i], firstBulletTable+i
		fr.pick(weaponTable, i).weapon(w)
		w.Bullets = resized(w.Bullets, fr.length(table))
		for k := range w.Bullets {
			fr.pick(table, k).bullet(&w.Bullets[k])
		}
	}
}

func (fr *frameReader) length(table int) int {
	if table >= len(fr.tables) {
		return 0
	}
	return len(fr.tables[table].order)
}

// pick returns the i'th row of a table, ready to be read.
func (fr *frameReader) pick(table, i int) *row {
	t := fr.tables[table]
	fr.row.start(t.row(t.order[i]))
	return &fr.row
}

func resized[T any](list []T, length int) []T { return slices.Grow(list[:0], length)[:length] }
