package replay

import (
	"time"

	"kniferunner/weapon"
)

// A storedWeapon converts to and from a [weapon.Weapon], so the compiler refuses
// a field that is in one and not the other. Only the tags are the format.
type storedWeapon struct {
	Name      string        `json:"name"`
	Delay     time.Duration `json:"delay_ns"`
	Count     int           `json:"count"`
	Angle     float64       `json:"angle"`
	Spread    float64       `json:"spread"`
	Inherit   float64       `json:"inherit"`
	Speed     float64       `json:"speed"`
	Kind      string        `json:"kind"`
	Sprite    string        `json:"sprite"`
	Size      float64       `json:"size"`
	Gravity   float64       `json:"gravity"`
	Homing    float64       `json:"homing"`
	Lifetime  time.Duration `json:"lifetime_ns"`
	Recoil    float64       `json:"recoil"`
	Damage    float64       `json:"damage"`
	Knockback float64       `json:"knockback"`
	Pierce    int           `json:"pierce"`
	Bounces   int           `json:"bounces"`
	Rebound   float64       `json:"rebound"`
	Blast     float64       `json:"blast"`
	Impact    string        `json:"impact"`
	Pool      int           `json:"pool"`
	WhenFull  string        `json:"when_full"`
}

func (w storedWeapon) restore() weapon.Weapon { return weapon.Weapon(w) }
