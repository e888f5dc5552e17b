package save

import (
	"maps"
	"slices"
)

// with returns a copy of the options, changed wherever to differs from from.
func (o Options) with(from, to Options) Options {
	o = o.clone()
	change(&o.MusicVolume, from.MusicVolume, to.MusicVolume)
	change(&o.EffectsVolume, from.EffectsVolume, to.EffectsVolume)
	change(&o.Shake, from.Shake, to.Shake)
	change(&o.Ghost, from.Ghost, to.Ghost)
	change(&o.FullScreen, from.FullScreen, to.FullScreen)
	change(&o.Assists.Slowdown, from.Assists.Slowdown, to.Assists.Slowdown)
	change(&o.Assists.NoDamage, from.Assists.NoDamage, to.Assists.NoDamage)
	change(&o.Assists.HeldFire, from.Assists.HeldFire, to.Assists.HeldFire)
	change(&o.Assists.Aim, from.Assists.Aim, to.Assists.Aim)
	change(&o.Assists.Rewind, from.Assists.Rewind, to.Assists.Rewind)
	o.Keys = rebind(o.Keys, from.Keys, to.Keys)
	o.PadButtons = rebind(o.PadButtons, from.PadButtons, to.PadButtons)
	o.OtherPadButtons = rebind(o.OtherPadButtons, from.OtherPadButtons, to.OtherPadButtons)
	return o
}

func change[T comparable](option *T, from, to T) {
	if from != to {
		*option = to
	}
}

// rebind makes the changes between from and to in bindings, action by action. A key
// has one action, so a change takes it from any other that it was given meanwhile.
func rebind[Key comparable](bindings, from, to map[string][]Key) map[string][]Key {
	changed := maps.Clone(to)
	maps.DeleteFunc(changed, func(action string, keys []Key) bool { return slices.Equal(keys, from[action]) })
	taken := slices.Concat(slices.Collect(maps.Values(changed))...)

	merged := map[string][]Key{}
	for action, keys := range bindings {
		keys = slices.DeleteFunc(slices.Clone(keys), func(key Key) bool { return slices.Contains(taken, key) })
		if removed := from[action] != nil && to[action] == nil; !removed && len(keys) > 0 {
			merged[action] = keys
		}
	}
	for action, keys := range changed {
		merged[action] = slices.Clone(keys)
	}
	if len(merged) == 0 {
		return nil
	}
	return merged
}
