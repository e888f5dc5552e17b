package release

import "testing"

func TestDataIsJoinedAndTheRestOfAModuleIsLeftAlone(t *testing.T) {
	const (
		before = "\x00asm\x01\x00\x00\x00" + "\x0a\x01\x00"
		after  = "\x00\x02\x01n"
		split  = before + "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x01c" + "\x00\x41\x01\x0b\x02ab" + after
		whole  = before + "\x0b\x0c\x01" + "\x00\x41\x00\x0b\x06\x00ab\x00\x00c" + after
	)
	if got, err := joinData([]byte(split)); err != nil || string(got) != whole {
		t.Errorf("it gave %q, %v", got, err)
	}
	if _, err := joinData([]byte(split[:len(split)-len(after)-1])); err == nil {
		t.Error("a module that is cut short was taken")
	}
}

func TestALongGapInTheDataIsNotFilled(t *testing.T) {
	const (
		header  = "\x00asm\x01\x00\x00\x00"
		far     = "\x00\x41\x80\x80\xc0\x00\x0b\x01c" // It is at 1 MiB, which needs a byte for its sign.
		near    = "\x00\x41\x00\x0b\x01a"
		opening = header + "\x0b\x10\x02"
	)
	if got, err := joinData([]byte(opening + far + near)); err != nil || string(got) != opening+near+far {
		t.Errorf("it gave %q, %v", got, err)
	}
}
