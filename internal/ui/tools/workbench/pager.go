package workbench

// A pager shows some entries a page at a time. It keeps its place when the size of a page changes.
type pager struct {
	first   int // The page that shows has this entry.
	perPage int
	length  int
}

// fit sets how many entries there are, and how many a page holds.
func (p *pager) fit(length, perPage int) {
	p.length = length
	p.perPage = max(perPage, 1)
	p.first = max(min(p.first, length-1), 0)
}

func (p *pager) page() int  { return p.first / max(p.perPage, 1) }
func (p *pager) pages() int { return max((p.length+p.perPage-1)/max(p.perPage, 1), 1) }

// showing returns the first entry of the page, and how many it has.
func (p *pager) showing() (first, count int) {
	first = p.page() * p.perPage
	return first, min(p.perPage, p.length-first)
}

func (p *pager) turnTo(entry int) { p.first = entry }

// turn goes on by some pages, and round from the last to the first.
func (p *pager) turn(pages int) { p.first = wrap(p.page()+pages, p.pages()) * p.perPage }
