package snapshot

// Value adds a shallow copy of a variable.
func Value[T any](s *Snapshot, at *T) { ValuesOf[T](s).Add(at) }

// Values are a snapshot's copies of variables of one type.
type Values[T any] struct{ copies List[value[T]] }

type value[T any] struct {
	at  *T
	was T
}

// ValuesOf returns those, so that a long loop need not look for them each time.
func ValuesOf[T any](s *Snapshot) *Values[T] { return find[Values[T]](&s.values) }

// Add is [Value].
func (v *Values[T]) Add(at *T) {
	next := v.copies.Next()
	next.at = at
	next.was = *at
}

func (v *Values[T]) restore() {
	for i := range v.copies.Items {
		each := &v.copies.Items[i]
		*each.at = each.was
	}
}

func (v *Values[T]) reset() { v.copies.reset() }

func (v *Values[T]) size() int { return v.copies.size() }

// Slice adds a slice's length and a shallow copy of its elements. They go back into the memory
// that the slice has by then, so it keeps any room that it has gained.
func Slice[T any](s *Snapshot, at *[]T) { addRun(s, run[T]{at: at, length: len(*at), whole: true}) }

// Head adds only the first n elements of a slice that never gets shorter.
func Head[T any](s *Snapshot, at *[]T, n int) { addRun(s, run[T]{at: at, length: n}) }

// runs are the copies of slices of one type, end to end.
type runs[T any] struct {
	runs     List[run[T]]
	elements List[T]
}

type run[T any] struct {
	at     *[]T
	length int
	whole  bool
}

func addRun[T any](s *Snapshot, r run[T]) {
	t := find[runs[T]](&s.slices)
	t.runs.Add(r)
	t.elements.Items = append(t.elements.Items, (*r.at)[:r.length]...)
}

func (t *runs[T]) restore() {
	rest := t.elements.Items
	for _, r := range t.runs.Items {
		filled := append((*r.at)[:0], rest[:r.length]...)
		if r.whole {
			*r.at = filled
		}
		rest = rest[r.length:]
	}
}

func (t *runs[T]) reset() {
	t.runs.reset()
	t.elements.reset()
}

func (t *runs[T]) size() int { return t.runs.size() + t.elements.size() }
