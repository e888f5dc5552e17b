package workbench

import (
	"net/url"
	"slices"

	"kniferunner/internal/content/tuning"
	"kniferunner/physics"
	"kniferunner/weapon"
)

// Query returns the end of a web address that opens this level with the built-in
// weapons as they are tuned now.
func (b *Bench) Query() string {
	query := "?level=" + url.QueryEscape(b.run.Level().Name) + "&weapon=" + url.QueryEscape(b.inHand.Name)
	if engine := b.run.Engine(); engine != physics.Swept {
		query += "&engine=" + string(engine)
	}
	for _, usual := range tuning.Builtin() {
		now := &b.inForce[slices.IndexFunc(b.inForce, func(w weapon.Weapon) bool { return w.Name == usual.Name })]
		for _, s := range b.sliders {
			if value := s.Text(now); value != s.Text(&usual) {
				query += "&set=" + now.Name + "." + s.Name + "=" + url.QueryEscape(value)
			}
		}
	}
	return query
}
