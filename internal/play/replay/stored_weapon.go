package replay

import (
	"time"

	"kniferunner/weapon"
)

// A storedWeapon is a [weapon.Weapon] with the format's keys. One that a record lacks is
// zero. The two convert to each other, so a field that is missing here does not compile.
type storedWeapon struct {
	Name       string         `json:"name"`
	Explicit   bool           `json:"explicit,omitzero"`
	Delay      time.Duration  `json:"delay_ns"`
	Count      int            `json:"count"`
	Angle      float64        `json:"angle"`
	Spread     float64        `json:"spread"`
	Inherit    float64        `json:"inherit"`
	Burst      int            `json:"burst"`
	Reload     time.Duration  `json:"reload_ns"`
	Charge     time.Duration  `json:"charge_ns"`
	Jitter     float64        `json:"jitter"`
	Spin       float64        `json:"spin"`
	Speed      float64        `json:"speed"`
	Kind       string         `json:"kind"`
	Sprite     string         `json:"sprite"`
	Size       float64        `json:"size"`
	Gravity    float64        `json:"gravity"`
	Homing     float64        `json:"homing"`
	Lifetime   time.Duration  `json:"lifetime_ns"`
	Recoil     float64        `json:"recoil"`
	LockOn     float64        `json:"lock_on"`
	Dash       float64        `json:"dash"`
	Accel      float64        `json:"accel"`
	Drag       float64        `json:"drag"`
	Turn       float64        `json:"turn"`
	Wave       float64        `json:"wave"`
	Wavelength float64        `json:"wavelength"`
	Orbit      float64        `json:"orbit"`
	Beam       float64        `json:"beam"`
	Return     bool           `json:"return"`
	Pattern    weapon.Pattern `json:"-"` // It has a record of its own.
	Damage     float64        `json:"damage"`
	Knockback  float64        `json:"knockback"`
	Pierce     int            `json:"pierce"`
	Bounces    int            `json:"bounces"`
	Rebound    float64        `json:"rebound"`
	Blast      float64        `json:"blast"`
	Stick      int            `json:"stick"`
	Fragile    bool           `json:"fragile"`
	Falloff    float64        `json:"falloff"`
	Proximity  float64        `json:"proximity"`
	Cling      time.Duration  `json:"cling_ns"`
	Parry      bool           `json:"parry"`
	Gather     int            `json:"gather"`
	Burn       float64        `json:"burn"`
	Chill      float64        `json:"chill"`
	Duration   time.Duration  `json:"duration_ns"`
	Pull       float64        `json:"pull"`
	Chain      int            `json:"chain"`
	Reach      float64        `json:"reach"`
	Impact     string         `json:"impact"`
	OnExpire   string         `json:"on_expire"`
	OnKill     string         `json:"on_kill"`
	OnCatch    string         `json:"on_catch"`
	Trail      string         `json:"trail"`
	Emit       string         `json:"emit"`
	Pool       int            `json:"pool"`
	WhenFull   string         `json:"when_full"`
}
