//go:build !linux || !(amd64 || arm64)

package sound

// hushDriver has nothing to do: only ALSA prints by itself.
func hushDriver() {}
