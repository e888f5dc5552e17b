package replay

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"

	"kniferunner/internal/limit"
	"kniferunner/internal/play/frame"
	"kniferunner/internal/play/track"
	"kniferunner/physics"
	"kniferunner/world"
)

// survey checks every record, and takes the replay's measure.
func (r *Replay) survey() error {
	if err := checkLimits(r.text); err != nil {
		return err
	}
	if r.HasTrack() {
		r.dropUnseenInput()
	}
	if err := r.surveyInputs(); err != nil {
		return err
	}
	if r.HasTrack() {
		return r.surveyTrack()
	}
	return nil
}

// dropUnseenInput ends a recording that was cut off where its track ends.
func (r *Replay) dropUnseenInput() {
	for r.CutOff && len(r.text) > 0 {
		start := bytes.LastIndexByte(r.text[:len(r.text)-1], '\n') + 1
		switch word, _ := split(r.text[start:]); string(word) {
		case keyWord, seenWord, hashWord, summaryWord:
			return
		}
		r.text = r.text[:start]
	}
}

func (r *Replay) surveyInputs() error {
	c := r.Cursor()
	for {
		e, err := c.next()
		begun := len(r.chapters) > 0
		switch {
		case errors.Is(err, io.EOF) && begun:
			return nil
		case errors.Is(err, io.EOF):
			return errNoBeginning
		case err == nil && !begun && e.Kind != Begin:
			err = errors.New("it comes before any level")
		case err == nil && e.Kind == Begin:
			err = cmp.Or(checkExtent(e.Beginning.Level), checkStage(e.Beginning.Stage))
		}
		if err != nil {
			return fmt.Errorf("record %d: %w", c.record, err)
		}
		switch e.Kind {
		case Begin:
			b := e.Beginning
			r.chapters = append(r.chapters, Chapter{b.Name, b.BuiltIn, b.Level, b.Settings.Engine, r.Ticks, b.Stage})
			r.Restarts = r.Restarts || begun
		case Hold:
			r.Ticks += e.Ticks
			r.Restarts = r.Restarts || e.Command.Buttons.Has(world.Restart|world.Retry|world.Respawn)
		case Checkpoint:
			r.checkpoints = append(r.checkpoints, checkpoint{r.Ticks, e.Hash})
		case Retune:
		}
	}
}

// checkExtent refuses a level that could not be drawn. Whether it could be played does not
// matter to someone who only watches.
func checkExtent(l *world.Level) error {
	const farthest = 2 * limit.Extent
	shapes := slices.Concat(l.Ground, l.Walls, l.Ledges)
	for _, p := range l.Patches {
		shapes = append(shapes, p.Points)
	}
	for i := range l.Things {
		t := &l.Things[i]
		shapes = append(shapes, []physics.Vec{t.Area.Min, t.Area.Max})
		if t.Path != nil {
			shapes = append(shapes, t.Path.Points)
		}
		if t.Form != nil {
			shapes = append(shapes, []physics.Vec{t.Form.Size, {X: t.Form.Angle}})
			shapes = append(shapes, t.Form.Polygons...)
		}
	}
	for _, shape := range shapes {
		for _, p := range shape {
			if max(math.Abs(p.X), math.Abs(p.Y)) > farthest {
				return fmt.Errorf("the level reaches (%g, %g), which is past the limit of %d m", p.X, p.Y, farthest)
			}
		}
	}
	return nil
}

// surveyTrack reads the records that the inputs' cursor passes over.
func (r *Replay) surveyTrack() error {
	var s trackSurvey
	record := 0
	for line := range bytes.Lines(r.text) {
		record++
		if err := s.add(r, line); err != nil {
			return fmt.Errorf("record %d: %w", record, err)
		}
	}
	if s.frames != r.Ticks+len(r.chapters) {
		return errTrackLength
	}
	return nil
}

var errTrackLength = errors.New("the replay is damaged: its track is not as long as its inputs")

// A trackSurvey counts frames. Each chapter has one for its beginning, and one for each tick.
type trackSurvey struct {
	frames, chapters int
	run              int // frames since the last key
	keyIsDue         bool
}

func (s *trackSurvey) add(r *Replay, line []byte) (err error) {
	r.summary = nil // Only one that comes last is the final summary.
	switch word, value := split(line); string(word) {
	case originWord:
		r.Origin, err = decode[Origin](value)
		r.Origin = Origin{Rules: printable(r.Origin.Rules), Arithmetic: printable(r.Origin.Arithmetic)}
	case summaryWord:
		var summary frame.Summary
		summary, err = decode[frame.Summary](value)
		r.summary = new(withPrintableText(summary))
	case beginWord:
		if s.frames != r.chapters[s.chapters].Start+s.chapters {
			return errTrackLength
		}
		s.chapters++
		s.keyIsDue = true
	case keyWord, seenWord:
		return s.addChunk(r, string(word) == keyWord, value)
	}
	return err
}

func (s *trackSurvey) addChunk(r *Replay, key bool, value []byte) error {
	count, text := split(value)
	frames, countErr := strconv.ParseUint(string(count), 10, 16)
	data, dataErr := base64.RawStdEncoding.AppendDecode(nil, text)
	if countErr != nil || dataErr != nil || frames == 0 {
		return errors.New("a part of the track must be a number of frames above 0, and then base64")
	}
	if key {
		s.run = 0
		s.keyIsDue = false
	}
	s.run += int(frames)
	s.frames += int(frames)
	if s.chapters == 0 || s.keyIsDue || s.run > track.MaxRun {
		return fmt.Errorf("the track must have a key after each beginning, and one in every %d frames", track.MaxRun)
	}
	r.chunks = append(r.chunks, track.Chunk{Key: key, Frames: int(frames), Data: data})
	return nil
}
