package replay

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strconv"

	"kniferunner/internal/fileio"
)

var errNoBeginning = errors.New("the replay is cut off before its level is complete")

// Load reads a replay, and no other file. Its errors begin with the path.
func Load(from fs.FS, path string) (*Replay, error) {
	data, err := fileio.Read(from, path)
	if err != nil {
		return nil, err
	}
	r, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Parse reads a replay from its file's bytes, and checks the form of every record.
func Parse(data []byte) (*Replay, error) {
	r := &Replay{}
	body, err := r.readVersion(data)
	if err != nil {
		return nil, err
	}
	r.text, r.CutOff, err = inflate(body)
	if err != nil {
		return nil, err
	}
	if err := r.survey(); err != nil {
		return nil, err
	}
	return r, nil
}

func (r *Replay) readVersion(data []byte) (body []byte, err error) {
	if !Is(data) {
		if Is(fileio.Decode(data[:min(len(data), 4*len(signature))])) {
			return nil, errors.New("the replay was saved again as text, which destroys it; copy the original as it is")
		}
		return nil, errors.New("not a replay; make one with -record FILE")
	}
	number, body, _ := bytes.Cut(data[len(signature):], []byte("\n"))
	version, err := strconv.ParseUint(string(number), 10, 31)
	r.Version = int(version)
	switch {
	case err != nil || version == 0:
		return nil, errors.New("the replay is damaged: its first line gives no version; if it was sent as text, copy the original as it is")
	case version > formatVersion:
		return nil, fmt.Errorf("the replay is in format version %d, and this runner reads up to version %d; use a newer runner", version, formatVersion)
	}
	return body, nil
}

// inflate returns the whole records in a replay's gzip streams, and whether those end early.
func inflate(body []byte) (records []byte, cutOff bool, err error) {
	text, err := gunzip(body)
	// A power cut can leave zeros where the end of a file was never written. A stream
	// ends with its length in four bytes, so a wrong checksum before fewer zeros is damage.
	damaged := errors.Is(err, gzip.ErrChecksum) && !bytes.HasSuffix(body, []byte{0, 0, 0, 0})
	if err != nil && !damaged && bytes.HasSuffix(body, []byte{0}) {
		text, err = gunzip(bytes.TrimRight(body, "\x00"))
	}
	cutOff = errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
	switch {
	case errors.Is(err, errTooLarge):
		return nil, false, err
	case err != nil && !cutOff:
		return nil, false, fmt.Errorf("the replay is damaged: %w", err)
	}
	return text[:bytes.LastIndexByte(text, '\n')+1], cutOff, nil
}

// gunzip returns the text that comes before any error too.
func gunzip(body []byte) ([]byte, error) {
	zip, err := gzip.NewReader(bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(zip, maxText+1))
	if len(text) > maxText {
		return nil, errTooLarge
	}
	return text, err
}
