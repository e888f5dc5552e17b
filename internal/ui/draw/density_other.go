//go:build !js

package draw

// Density returns how many of the device's pixels make a device-independent one.
func Density() float64 { return monitorScale() }
