package fileio

import (
	"os"
	"syscall"
	"testing"
)

// withFullDisk runs a job in which no file can grow beyond 1 MiB.
func withFullDisk(t *testing.T, job func()) {
	t.Helper()
	var usual syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	job()
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
}

func TestAFullDiskLeavesTheOldFileAndNoNewOne(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, Write("old", []byte("kept")))
	for _, path := range []string{"old", "new"} {
		var err error
		withFullDisk(t, func() { err = Write(path, make([]byte, 2<<20)) })
		if want := path + ": file too large"; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	expectContents(t, "old", "kept")
	if files, _ := os.ReadDir("."); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
