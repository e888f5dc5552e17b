package challenge

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"kniferunner/internal/play/gauntlet"
	"kniferunner/internal/play/ghost"
)

// A challenge's text is its head, a dot, and the sketch of its ghosts. Each is URL-safe base64 and then a
// checksum in hexadecimal, so a link that has lost its end still has its score. The head is
// unsigned varints, in the order of [Challenge.head]. People keep links, so that order is fixed for a version.
const (
	version        = 1
	checksumLength = 8 // characters
)

// Longest is the most characters that [Decode] reads.
const Longest = 16_000

var (
	errDamaged = errors.New("the link's run is cut off or damaged; ask for the whole link again")
	errLater   = errors.New("the link's run is from a later version of the game")
)

// ErrNoGhost is the error of [Decode] for a challenge that is whole but for its ghosts, and can be raced.
var ErrNoGhost = errors.New("the link's ghost is cut off or damaged, so there is only its score to beat")

// Encode returns the challenge as text for a link to the named level. Its ghosts are made rougher
// until it fits in mostCharacters.
func (c *Challenge) Encode(level string, mostCharacters int) string {
	head := seal(level, c.head()) + "."
	tracks := make([]ghost.Track, len(c.Legs))
	for i, leg := range c.Legs {
		tracks[i] = leg.Ghost
	}
	bytesLeft := base64.RawURLEncoding.DecodedLen(max(mostCharacters-len(head)-checksumLength, 0))
	return head + seal(head, ghost.Sketch(tracks, bytesLeft))
}

// Decode reads what [Challenge.Encode] gave for a level of the same name.
func Decode(level, text string) (*Challenge, error) {
	if len(text) > Longest {
		return nil, fmt.Errorf("the link's run is longer than the limit of %d characters", Longest)
	}
	head, tail, _ := strings.Cut(text, ".")
	data, isWhole := unseal(level, head)
	if !isWhole {
		return nil, errDamaged
	}
	c, err := readHead(data)
	if err != nil {
		return nil, err
	}
	sketch, _ := unseal(head+".", tail) // If it is not whole, there is nothing to read.
	tracks, err := ghost.ReadSketch(sketch, len(c.Legs))
	if err != nil {
		return c, ErrNoGhost
	}
	for i, track := range tracks {
		c.Legs[i].Ghost = track
	}
	return c, nil
}

// seal returns some data as text, with a checksum that also covers what the data belongs to.
func seal(owner string, data []byte) string {
	text := base64.RawURLEncoding.EncodeToString(data)
	return text + checksumText(crc32.ChecksumIEEE([]byte(owner+text)))
}

func checksumText(sum uint32) string { return fmt.Sprintf("%0*x", checksumLength, sum) }

// unseal reads up to the first checksum that fits, since the rest of a message may have come with a link.
func unseal(owner, text string) (data []byte, isWhole bool) {
	sum := crc32.ChecksumIEEE([]byte(owner))
	for end := range len(text) {
		if strings.HasPrefix(text[end:], checksumText(sum)) {
			data, err := base64.RawURLEncoding.DecodeString(text[:end])
			return data, err == nil
		}
		sum = crc32.Update(sum, crc32.IEEETable, []byte{text[end]})
	}
	return nil, false
}

// startingWeapons lists those of the Gauntlet. A head holds a place in this list.
func startingWeapons() []string {
	names := []string{""}
	for _, u := range gauntlet.Unlocks() {
		names = append(names, u.Weapon)
	}
	return names
}

func bit(on bool) int {
	if on {
		return 1
	}
	return 0
}

func (c *Challenge) head() []byte {
	score, setup := c.Score, c.Setup
	data := binary.AppendUvarint([]byte{version}, setup.Seed)
	for _, n := range []int{
		int(c.Contest), score.Ticks, score.Metres, score.Rooms, score.Foes, bit(score.Assisted),
		bit(setup.Daily), setup.Tier, slices.Index(startingWeapons(), setup.Weapon), setup.Locked, len(c.Legs),
	} {
		data = binary.AppendUvarint(data, uint64(n))
	}
	for _, leg := range c.Legs {
		data = binary.AppendUvarint(data, uint64(leg.Place))
	}
	return data
}

// A headReader gives 0 after its first failure.
type headReader struct {
	data   []byte
	failed bool
}

func (r *headReader) uint64UpTo(most uint64) uint64 {
	n, size := binary.Uvarint(r.data)
	r.failed = r.failed || size <= 0 || n > most
	if r.failed {
		return 0
	}
	r.data = r.data[size:]
	return n
}

func (r *headReader) upTo(most int) int { return int(r.uint64UpTo(uint64(most))) }

func readHead(data []byte) (*Challenge, error) {
	const most = 100_000_000 // No run has more ticks, metres or foes.
	r := &headReader{data: data}
	weapons := startingWeapons()
	if r.upTo(most) > version {
		return nil, errLater
	}
	seed := r.uint64UpTo(math.MaxUint64)
	c := &Challenge{Contest: Contest(r.upTo(int(contests) - 1))}
	c.Score = Score{Ticks: r.upTo(most), Metres: r.upTo(most), Rooms: r.upTo(gauntlet.Length), Foes: r.upTo(most), Assisted: r.upTo(1) == 1}
	c.Setup = gauntlet.Setup{
		Seed: seed, Daily: r.upTo(1) == 1, Tier: r.upTo(gauntlet.TopTier), Weapon: weapons[r.upTo(len(weapons)-1)], Locked: r.upTo(len(gauntlet.Unlocks())),
	}
	c.Legs = make([]Leg, r.upTo(gauntlet.Length))
	for i := range c.Legs {
		c.Legs[i].Place = Place(r.uint64UpTo(math.MaxUint32))
	}
	// A daily run that was made easier would set a false best for its day.
	isFalseDaily := c.Setup.Daily && c.Setup != gauntlet.Setup{Seed: seed, Daily: true}
	if r.failed || isFalseDaily {
		return nil, errDamaged
	}
	return c, nil
}
