//go:build !js

package webtest

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"kniferunner/internal/test/testenv"
	"kniferunner/physics"
)

// runTests is a page that runs a Go test program, and returns what it prints.
const runTests = `<script src="go/wasm_exec.js"></script><script>
async function runTests(...args) {
	let printed = "";
	console.log = (line) => (printed += line + "\n");
	process.cwd = () => "/";
	const go = new Go();
	go.argv = ["test", ...args];
	await go.run((await WebAssembly.instantiateStreaming(fetch("test.wasm"), go.importObject)).instance);
	return printed;
}
</script>`

func BenchmarkBossTickInChromium(b *testing.B) {
	timeInChromium(b, "internal/play/autopilot", "BenchmarkBossTick")
}

func BenchmarkTempestTickInChromium(b *testing.B) {
	timeInChromium(b, "internal/play/autopilot", "BenchmarkTempestTick")
}

func BenchmarkHordeTickInChromium(b *testing.B) {
	timeInChromium(b, "internal/lab/horde", "BenchmarkTick")
}

// timeInChromium runs a package's benchmark as WebAssembly. An op is one tick of the world. It should
// take under 8.3 ms: the horde's at full speed, and the others' even when throttled.
func timeInChromium(b *testing.B, folder, benchmark string) {
	repeatInChromium(b, folder, benchmark, 5*physics.TicksPerSecond, 1, 4)
}

func BenchmarkMedianWinInChromium(b *testing.B) {
	repeatInChromium(b, "internal/ui/stage", "BenchmarkMedianWin", 1, 1)
}

func BenchmarkNextWorldInChromium(b *testing.B) {
	repeatInChromium(b, "internal/ui/stage", "BenchmarkNextWorld", 9, 1)
}

// repeatInChromium runs so many ops of a benchmark, with the processor slowed by each of some factors.
func repeatInChromium(b *testing.B, folder, benchmark string, ops int, slowdowns ...float64) {
	browser, goTool, dir := startChromium(b), testenv.Program(b, "go"), b.TempDir()
	build := exec.Command(goTool, "test", "-c", "-trimpath", "-o", filepath.Join(dir, "test.wasm"), "kniferunner/"+folder)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), b.Output()
	check(b, build.Run())
	goRoot, err := exec.Command(goTool, "env", "GOROOT").Output()
	check(b, err)
	check(b, os.CopyFS(filepath.Join(dir, "go"), os.DirFS(filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm"))))
	check(b, os.WriteFile(filepath.Join(dir, "index.html"), []byte(runTests), 0o600))
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()

	for _, slowdown := range slowdowns {
		b.Run(fmt.Sprintf("throttle=%g", slowdown), func(b *testing.B) {
			page := newTab(browser, b)
			page.do(chromedp.Navigate(server.URL))
			call(page, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: slowdown})
			printed := evaluate[string](page, fmt.Sprintf(`runTests("-test.run=^$", "-test.bench=^%s$", "-test.benchtime=%dx")`, benchmark, ops))
			figures := regexp.MustCompile(`([\d.]+) (ns/op|bullets|\S*ms\S*)`).FindAllStringSubmatch(printed, -1)
			if len(figures) == 0 {
				b.Fatalf("the benchmark gave no figures:\n%s", printed)
			}
			for _, figure := range figures {
				value, err := strconv.ParseFloat(figure[1], 64)
				check(b, err)
				b.ReportMetric(value, figure[2])
			}
		})
	}
}
