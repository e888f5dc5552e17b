package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"kniferunner/internal/lab/measure"
	"kniferunner/internal/suggest"
)

// tracking begins an aim that follows the target.
const tracking = "target"

// parseAim reads "best", degrees, or "target" with or without some signed degrees.
func parseAim(text string) (aim measure.Aim, best bool, err error) {
	word := strings.ToLower(strings.TrimSpace(text))
	if word == "best" {
		return measure.Aim{}, true, nil
	}
	digits, tracks := strings.CutPrefix(word, tracking)
	if tracks && digits == "" {
		digits = "0"
	}
	degrees, err := strconv.ParseFloat(digits, 64)
	if err != nil || !(math.Abs(degrees) <= measure.MaxAim) {
		return measure.Aim{}, false, usagef("-aim is %s; give best, degrees from -%d to %[2]d, or target, which follows the target and takes degrees too: target+5",
			suggest.Quote(text), measure.MaxAim)
	}
	return measure.Aim{Degrees: degrees + 0, Tracks: tracks}, false, nil
}

// aimText returns an aim as its flag takes it.
func aimText(aim measure.Aim) string {
	switch {
	case !aim.Tracks:
		return number(aim.Degrees)
	case aim.Degrees == 0:
		return tracking
	}
	return fmt.Sprintf("%s%+g", tracking, aim.Degrees)
}
