package link

import "kniferunner/internal/play/run"

// Target returns what to add to the range's query so that it has a target.
func Target(t run.Target) string {
	if t.Class == "" {
		return ""
	}
	query := "&target=" + escape(string(t.Class))
	if t.HoldsFire {
		query += "&hold-fire"
	}
	return query
}
