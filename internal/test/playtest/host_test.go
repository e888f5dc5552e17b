package playtest

import (
	"errors"
	"log"
	"net"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"kniferunner/internal/test/testenv"
)

// Ebitengine's vmhost drives the unchanged game tick by tick, but only from inside a
// game of its own. So such a test starts this program again, on a display and with
// hostVariable set, and there the tests run within a window's Update.
const hostVariable = "KNIFERUNNER_TEST_HOST"

type host struct{ tests *testing.M }

func (h host) Update() error            { h.tests.Run(); return ebiten.Termination }
func (host) Draw(*ebiten.Image)         {}
func (host) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	if os.Getenv(hostVariable) == "" {
		runSharingPrograms(m)
	} else if err := ebiten.RunGame(host{m}); err != nil {
		log.Fatal(err)
	}
}

// programsVariable names the folder in which all the tests, hosted or not, build.
const programsVariable = "KNIFERUNNER_TEST_PROGRAMS"

func runSharingPrograms(m *testing.M) {
	dir, err := os.MkdirTemp("", "playtest")
	if err = errors.Join(err, os.Setenv(programsVariable, dir)); err != nil {
		log.Fatal(err)
	}
	m.Run()
	if err := os.RemoveAll(dir); err != nil {
		log.Print(err)
	}
}

// hosted reports whether the test is inside a host. If not, it runs the test in one.
func hosted(t *testing.T) bool {
	if os.Getenv(hostVariable) != "" {
		return true
	}
	self, err := os.Executable()
	check(t, err)
	again := newDesk(t, testenv.Display(t)).command(self, "-test.run", "^"+t.Name()+"$")
	again.Dir, again.Env = "", append(again.Env, hostVariable+"=1")
	if out, err := again.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
	return false
}

// A guest is the real program, with the test for its window and its devices.
type guest struct {
	*vmhost.GuestSession
	t      *testing.T
	screen *ebiten.Image
}

func (d desk) startGuest(program string, width, height int, args ...string) guest {
	t := d.t
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	check(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	check(t, err)
	game := d.command(program, args...)
	game.Env, game.Stderr = append(game.Env, "EBITENGINE_VM_ENDPOINT="+endpoint), os.Stderr
	check(t, game.Start())
	ended := make(chan error, 1)
	go func() { ended <- errors.Join(game.Wait(), listener.Close()) }()

	conn, err := listener.Accept()
	if err != nil {
		t.Fatalf("the game ended before it connected: %v", <-ended)
	}
	session, err := vmhost.NewGuestSession(conn, nil)
	check(t, err)
	t.Cleanup(func() {
		_ = session.Close() // the game may have gone already
		if err := <-ended; err != nil {
			t.Logf("the game ended with: %v", err)
		}
	})
	g := guest{session, t, ebiten.NewImage(width, height)}
	check(t, session.SetOutsideScreen(g.screen))
	return g
}

// look waits for the ticks so far, and returns the frame after them.
func (g guest) look() *ebiten.Image {
	g.t.Helper()
	g.AdvanceFrame()
	if !g.WaitFrame() || !g.CompositeFrame() {
		g.t.Fatalf("the game gave no frame: %v", g.Err())
	}
	return g.screen
}
