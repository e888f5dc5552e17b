//go:build !js

package webtest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"kniferunner/internal/test/testenv"
)

// A command is one of WebDriver's, as Firefox names it and as the standard routes it.
type command struct{ name, method, path string }

var (
	navigate   = command{"WebDriver:Navigate", http.MethodPost, "/url"}
	execute    = command{"WebDriver:ExecuteScript", http.MethodPost, "/execute/sync"}
	act        = command{"WebDriver:PerformActions", http.MethodPost, "/actions"}
	screenshot = command{"WebDriver:TakeScreenshot", http.MethodGet, "/screenshot"}
)

type object = map[string]any

// A driver gives a browser a command, and returns the JSON of the answer.
type driver func(c command, params object) ([]byte, error)

// launch runs a program on a display of its own, with a home of its own, for as long as the test.
func launch(t *testing.T, home, program string, args ...string) {
	cmd := exec.Command(testenv.Program(t, program), args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+testenv.Display(t), "WAYLAND_DISPLAY=", "HOME="+home)
	log, err := os.Create(filepath.Join(t.ArtifactDir(), program+".log"))
	check(t, err)
	cmd.Stdout, cmd.Stderr = log, log
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGKILL) // its helpers end with it
		_ = cmd.Wait()
		_ = log.Close()
	})
}

// firefoxPreferences let it draw with no graphics card, and keep it off the network.
const firefoxPreferences = `
user_pref("marionette.port", 0);
user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.manage-offline-status", false);
`

// startFirefox speaks Marionette, the form of WebDriver that Firefox has built in.
// A message is its length, a colon and a JSON array.
func startFirefox(t *testing.T) driver {
	profile := scratchFolder(t)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	launch(t, profile, "firefox-esr", "--marionette", "--no-remote", "--profile", profile, "--width", "640", "--height", "480")
	var conn net.Conn
	check(t, eventually(func() error {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			conn, err = net.Dial("tcp", net.JoinHostPort("127.0.0.1", strings.TrimSpace(string(port))))
		}
		return err
	}))
	t.Cleanup(func() { _ = conn.Close() })

	in := bufio.NewReader(conn)
	receive := func(into any) error {
		var length int64
		_ = conn.SetDeadline(time.Now().Add(2 * patience))
		if _, err := fmt.Fscanf(in, "%d:", &length); err != nil {
			return err
		}
		message, err := io.ReadAll(io.LimitReader(in, length))
		if err != nil {
			return err
		}
		return json.Unmarshal(message, into)
	}
	send := func(c command, params object) ([]byte, error) {
		const request, id = 0, 1
		message, err := json.Marshal([]any{request, id, c.name, params})
		if err != nil {
			return nil, err
		}
		if _, err := fmt.Fprintf(conn, "%d:%s", len(message), message); err != nil {
			return nil, err
		}
		var failure, answer json.RawMessage
		if err := receive(&[]any{nil, nil, &failure, &answer}); err != nil {
			return nil, err
		}
		if failure != nil {
			return nil, fmt.Errorf("%s: %s", c.name, failure)
		}
		return answer, nil
	}
	check(t, receive(&object{})) // its greeting
	_, err := send(command{name: "WebDriver:NewSession"}, object{})
	check(t, err)
	return send
}

// startWebKit speaks WebDriver to WebKitGTK's own small browser.
func startWebKit(t *testing.T) driver {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, free.Close())
	launch(t, scratchFolder(t), "WebKitWebDriver", "--port="+strconv.Itoa(free.Addr().(*net.TCPAddr).Port))

	address, client := "http://"+free.Addr().String()+"/session", http.Client{Timeout: 2 * patience}
	send := func(c command, params object) ([]byte, error) {
		body, err := json.Marshal(params)
		if err != nil {
			return nil, err
		}
		request, err := http.NewRequest(c.method, address+c.path, bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		answer, err := io.ReadAll(response.Body)
		if err == nil && response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s %s: %s", c.method, request.URL.Path, answer)
		}
		return answer, err
	}
	var session struct{ Value struct{ SessionID string } }
	check(t, eventually(func() error {
		answer, err := send(command{method: http.MethodPost}, object{"capabilities": object{}})
		if err != nil {
			return err
		}
		return json.Unmarshal(answer, &session)
	}))
	address += "/" + session.Value.SessionID
	t.Cleanup(func() { _, _ = send(command{method: http.MethodDelete}, object{}) }) // closes the browser
	return send
}
