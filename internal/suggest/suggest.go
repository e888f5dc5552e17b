// Package suggest answers a mistyped name with the one that was probably meant.
package suggest

import (
	"slices"
	"strconv"
	"strings"
)

const (
	lettersPerTypo = 3  // a word may have one typo for every three letters
	minPrefix      = 3  // letters that make an abbreviation, or a name with an ending added
	maxQuoted      = 40 // characters of a user's text that a message repeats
)

// Nearest returns the name that word most resembles, in any letter case, or
// false if it resembles none. Of two that are as near, the one that shares more
// of its letters wins, so "sped" is "speed" and not "seed"; after that, the first.
func Nearest(word string, names []string) (string, bool) {
	if len(word) > maxQuoted {
		return "", false
	}
	word = strings.ToLower(word)
	letters := []rune(word)
	most := min(max(1, len(letters)/lettersPerTypo), len(letters)-1)
	best, least, leastStrays := "", most+1, 0
	for _, name := range names {
		lower := strings.ToLower(name)
		n, strays := editDistance(letters, []rune(lower)), missing(word, lower)+missing(lower, word)
		if n < least || n == least && strays < leastStrays {
			best = name
			least = n
			leastStrays = strays
		}
	}
	if best != "" {
		return best, true
	}
	for _, name := range names {
		lower := strings.ToLower(name)
		if min(len(word), len(name)) >= minPrefix && (strings.HasPrefix(lower, word) || strings.HasPrefix(word, lower)) {
			return name, true
		}
	}
	return "", false
}

// Fix returns the end of an error message about an unknown word: the nearest
// name as a question or, when none is near, all of them.
func Fix(word string, names []string) string {
	if name, ok := Nearest(word, names); ok {
		return "did you mean " + strconv.Quote(name) + "?"
	}
	return "use " + List(names)
}

// Alike is [Fix] for names that are too many to list. When none is near, it gives the
// three that are least far. It ends a sentence.
func Alike(word string, names []string) string {
	const most = 3
	if name, ok := Nearest(word, names); ok {
		return "did you mean " + strconv.Quote(name) + "?"
	}
	word = strings.ToLower(word[:min(len(word), maxQuoted)])
	distance := map[string]int{}
	for _, name := range names {
		lower := strings.ToLower(name)
		distance[name] = EditDistance(word, lower) + missing(word, lower)
	}
	nearest := slices.Clone(names)
	slices.SortStableFunc(nearest, func(a, b string) int { return distance[a] - distance[b] })
	return "the nearest names are " + join(nearest[:min(len(nearest), most)], " and ") + "."
}

// List joins names as "a, b or c".
func List(names []string) string { return join(names, " or ") }

func join(names []string, beforeLast string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + beforeLast + names[last]
}

// Quote makes a user's text fit for a message: short, quoted and free of
// control characters.
func Quote(text string) string {
	n := 0
	for i := range text {
		n++
		if n > maxQuoted {
			return strconv.Quote(text[:i] + "...")
		}
	}
	return strconv.Quote(text)
}

// missing counts the letters of a that are nowhere in b.
func missing(a, b string) (n int) {
	for _, letter := range a {
		if !strings.ContainsRune(b, letter) {
			n++
		}
	}
	return n
}

// EditDistance counts the letters to add, drop, change or swap with a neighbour to
// turn a into b.
func EditDistance(a, b string) int { return editDistance([]rune(a), []rune(b)) }

func editDistance(a, b []rune) int {
	older, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, above, row = above, row, older
		row[0] = i + 1
		for j := range b {
			change := above[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// IsTypo reports whether typed is meant with one letter dropped, doubled or
// swapped with the next.
func IsTypo(typed, meant string) bool {
	i := 0 // where they first differ
	for i < len(typed) && i < len(meant) && typed[i] == meant[i] {
		i++
	}
	t, m := typed[i:], meant[i:]
	dropped := len(m) > 0 && t == m[1:]
	doubled := len(t) > 0 && i > 0 && t[0] == typed[i-1] && t[1:] == m
	swapped := len(t) > 1 && len(m) > 1 && t[0] == m[1] && t[1] == m[0] && t[2:] == m[2:]
	return dropped || doubled || swapped
}
