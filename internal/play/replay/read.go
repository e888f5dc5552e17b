package replay

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"

	"kniferunner/internal/fileio"
)

var errNoBeginning = errors.New("the replay is cut off before its level is complete")

// Load reads a replay, and no other file. Its errors begin with the path.
func Load(path string) (*Replay, error) { return LoadFrom(nil, path) }

// LoadFrom is [Load] for one of a bundle's.
func LoadFrom(from fileio.Bundle, path string) (*Replay, error) {
	data, err := from.Read(path)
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
	if r.text, r.CutOff, err = inflate(body); err != nil {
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
	switch r.Version = int(version); {
	case err != nil || version == 0:
		return nil, errors.New("the replay is damaged: its first line gives no version; if it was sent as text, copy the original as it is")
	case version > formatVersion:
		return nil, fmt.Errorf("the replay is in format version %d, and this runner reads up to version %d; use a newer runner", version, formatVersion)
	}
	return body, nil
}

// inflate decompresses twice, so that the size is known before memory is taken.
func inflate(body []byte) (text []byte, cutOff bool, err error) {
	size, err := inflatedSize(body)
	// A power cut can leave zeros where the end of a file was never written.
	if written := bytes.TrimRight(body, "\x00"); len(written) < len(body) && (size > maxText || err != nil && !errors.Is(err, gzip.ErrChecksum)) {
		body = written
		size, err = inflatedSize(body)
	}
	cutOff = errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF)
	switch {
	case size > maxText:
		return nil, false, errTooLarge
	case err != nil && !cutOff:
		return nil, false, fmt.Errorf("the replay is damaged: %w", err)
	case size == 0:
		return nil, false, errNoBeginning
	}
	text = make([]byte, size)
	zip, err := gzip.NewReader(bytes.NewReader(body))
	if err == nil {
		_, err = io.ReadFull(zip, text)
	}
	return text[:bytes.LastIndexByte(text, '\n')+1], cutOff, err
}

// inflatedSize counts the text of each gzip stream in turn, up to just past the limit.
// A checksum that is right as far as it goes, and zeros from there, counts as cut off.
func inflatedSize(body []byte) (size int64, err error) {
	var zip gzip.Reader
	for rest := bytes.NewReader(body); err == nil && rest.Len() > 0 && size <= maxText; {
		if err := zip.Reset(rest); err != nil {
			return size, err
		}
		zip.Multistream(false)
		sum := crc32.NewIEEE()
		var n int64
		n, err = io.Copy(sum, io.LimitReader(&zip, maxText+1-size))
		if size += n; errors.Is(err, gzip.ErrChecksum) {
			want := binary.LittleEndian.AppendUint64(nil, uint64(n)<<32|uint64(sum.Sum32()))
			if got := body[len(body)-rest.Len()-len(want):]; bytes.HasPrefix(want, bytes.TrimRight(got, "\x00")) {
				err = io.ErrUnexpectedEOF
			}
		}
	}
	return size, err
}
