//go:build amd64 || arm64

package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA, which oto tries when there is no PulseAudio, from
// printing several lines for each device that it cannot open.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return // oto will not find it either
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
