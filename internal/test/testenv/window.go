package testenv

import (
	"encoding/json"
	"log"
	"os"
	"os/exec"
	"testing"
)

// A process can open one window, on its main goroutine. So a benchmark that needs one
// starts its own program again, with a job in this variable.
const jobVariable = "KNIFERUNNER_WINDOW_JOB"

// ServeWindow is the TestMain of a package that calls [InWindow]. It runs the tests, or else
// does the job that it was started for and prints the figures.
func ServeWindow(m *testing.M, do func(job string) (figures map[string]float64, err error)) {
	job, asked := os.LookupEnv(jobVariable)
	if !asked {
		m.Run()
		return
	}
	figures, err := do(job)
	if err == nil {
		err = json.NewEncoder(os.Stdout).Encode(figures)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// InWindow has a job done in a process with a display of its own, and reports its figures by their units.
func InWindow(b *testing.B, job string) {
	b.Helper()
	display := Display(b)
	var figures map[string]float64
	for b.Loop() {
		child := exec.Command(os.Args[0])
		child.Env = append(os.Environ(), "DISPLAY="+display, jobVariable+"="+job)
		child.Stderr = os.Stderr
		out, err := child.Output()
		if err == nil {
			err = json.Unmarshal(out, &figures)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	for unit, value := range figures {
		b.ReportMetric(value, unit)
	}
}
