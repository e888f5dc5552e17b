package link

import (
	"strings"
	"unicode"
)

// withoutSpaces rejoins a fragment whose line breaks have been pasted as spaces. The game writes none in one.
var withoutSpaces = strings.NewReplacer(" ", "", "%20", "")

// unwrap undoes what mail does to a long link: it breaks it into lines, quotes those, and escapes it as HTML.
func unwrap(text string) string {
	var joined strings.Builder
	for line := range strings.Lines(text) {
		joined.WriteString(strings.Trim(line, "<> \t\r\n"))
	}
	return strings.ReplaceAll(joined.String(), "&amp;", "&")
}

// Split returns a whole link's page, which may be "", and the end that [Parse] reads. A link to a
// run may be in the middle of a message. It reports false for a text that holds no link.
func Split(text string) (page, end string, isLink bool) {
	text = unwrap(text)
	if page, end, isLink := splitBare(text); isLink {
		return page, end, true
	}
	return splitBare(fromRunLink(text))
}

// splitBare is [Split] for a text that has nothing before its link.
func splitBare(text string) (page, end string, isLink bool) {
	page = text
	if i := strings.IndexAny(text, "?#"); i >= 0 {
		page = text[:i]
	}
	end = text[len(page):]
	// The page is printed again with a reply, so it must hold nothing that a terminal would obey.
	isOdd := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) }
	scheme, _, hasScheme := strings.Cut(strings.ToLower(page), "://")
	isAddress := hasScheme && (scheme == "http" || scheme == "https") && !strings.ContainsFunc(page, isOdd)
	return page, end, isAddress || page == "" && end != ""
}

// fromRunLink returns a message from where its link to a run begins, or "" if it has none.
// What follows the link does no harm, as a run's checksum shows where it ends.
func fromRunLink(message string) string {
	before, _, hasRun := strings.Cut(message, beatPrefix)
	if !hasRun {
		return ""
	}
	wordStart := strings.LastIndexAny(before, " \t") + 1
	for _, opening := range []string{"https://", "http://", "?", "#"} {
		if i := strings.LastIndex(before[wordStart:], opening); i >= 0 {
			return message[wordStart+i:]
		}
	}
	return ""
}
