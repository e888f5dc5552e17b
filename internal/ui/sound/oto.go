package sound

import (
	"errors"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"
)

// bufferFrames is what the device holds, about 43 ms. The player holds as much,
// because a browser takes a whole buffer at once and hears a gap if there is
// less. A page served without HTTPS needs it to be a power of two.
const bufferFrames = 2048

// openOto is the real [device]. It uses oto directly, as Ebitengine's audio
// package ends the game when there is no device.
func openOto(source io.Reader) (check func() error, err error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sampleRate,
		ChannelCount:    channels,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferFrames*time.Second/sampleRate + 1, // oto rounds down to whole frames
		ApplicationName: "Knife Runner",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return nil, err
	}
	player := context.NewPlayer(source)
	player.SetBufferSize(bufferFrames * frameBytes)
	player.Play()
	// The check also keeps the player reachable; oto closes one that is not.
	return func() error { return errors.Join(context.Err(), player.Err()) }, nil
}
