// Package track stores frames in few bytes, and gives any of them back quickly.
//
// A frame is a few tables: actors, events, each weapon's bullets and so on. Every number in
// a row is stored as a straight line through time, and is corrected only when it has strayed
// further than could be seen. So a knife in flight, a walker on patrol and a crate at rest
// all cost nothing from tick to tick.
//
// An [Encoder] turns frames into chunks. A key chunk starts from empty tables, and any other
// goes on from the chunk before it. A [Decoder] seeks by going back to a key. It needs only
// whole numbers to do so, and thus gives the same frames on every processor.
//
// The bytes of a frame are varints:
//
//	the count of new names, and each name's length and bytes
//	for each table that changes: its number plus 1, its edits, and then an end edit
//	0
//
// An edit is 4 × the rows that it passes over, plus its kind. An insertion or a correction is
// followed by a mask of the columns that it corrects, and for each of those by the change
// of its value and of its rate. A new row starts as a copy of the table's last new row.
//
// rows.go lists the columns. They are part of the replay format, so a new one goes at the end
// of its row and a new table gets a new number. An older file never corrects it, so it reads
// as zero there. An older program passes over it.
package track
