package controls

import "github.com/hajimehoshi/ebiten/v2"

// menuKeys cannot be changed, so that no choice of keys locks a player out.
var menuKeys = [keyCount]Command{
	ebiten.KeyArrowUp: Up, ebiten.KeyW: Up,
	ebiten.KeyArrowDown: Down, ebiten.KeyS: Down,
	ebiten.KeyArrowLeft: Left, ebiten.KeyA: Left,
	ebiten.KeyArrowRight: Right, ebiten.KeyD: Right,
	ebiten.KeyEnter: Choose, ebiten.KeyNumpadEnter: Choose,
	ebiten.KeySpace: Choose, ebiten.KeyZ: Choose, ebiten.KeyX: Choose,
	ebiten.KeyBackspace: Back,
	ebiten.KeyEscape:    Back | Pause | Resume,
}

const keyCount = ebiten.KeyMax + 1

type keySet [keyCount]bool

func (s *keySet) has(key ebiten.Key) bool { return key >= 0 && key < keyCount && s[key] }

type keyboard struct {
	held, fresh, ignored keySet
	age                  [keyCount]int // ticks since each last went down
}

func (k *keyboard) update(s *Snapshot) {
	k.held, k.fresh = keySet{}, keySet{}
	for _, key := range s.Held {
		k.held[key] = true
	}
	for _, key := range s.Struck {
		k.held[key], k.fresh[key] = true, true
	}
	for key := range keyCount {
		k.ignored[key] = k.ignored[key] && k.held[key] && !k.fresh[key]
		if k.age[key]++; k.fresh[key] {
			k.age[key] = 0
		}
	}
}

func (k *keyboard) release() { k.ignored, k.fresh = k.held, keySet{} }

func (k *keyboard) read(b *bindings) reading {
	var r reading
	for key := range keyCount {
		if !k.held[key] || k.ignored[key] {
			continue
		}
		m := meaning{menu: menuKeys[key]}
		if action, ok := b.owner(key); ok {
			m.play = actions[action].button
		}
		r.add(m, k.fresh[key])
	}
	return r
}
