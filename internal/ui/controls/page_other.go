//go:build !js

package controls

// Outside a browser there is no page to ask.
type page struct{}

func (*page) addTo(*Snapshot) {}
