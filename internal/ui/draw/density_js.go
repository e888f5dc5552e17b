package draw

import "syscall/js"

// Density returns how many of the device's pixels make a device-independent one.
// It changes with the browser's zoom, and with the screen that the window is on.
func Density() float64 { return js.Global().Get("devicePixelRatio").Float() }
