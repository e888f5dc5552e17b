package save

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"syscall/js"
)

const itemName = "kniferunner/save"

// browser keeps the save in localStorage.
type browser struct {
	storage js.Value
	persist func() // asks the browser, once, never to evict the save
}

func usualMedium() (medium, error) {
	// A browser that forbids storage throws when the property is read, and Go
	// can catch only what a call throws.
	storage, err := call(js.Global().Get("Reflect"), "get", js.Global(), "localStorage")
	if err != nil {
		return nil, err
	}
	if !storage.Truthy() {
		return nil, errors.New("this browser has no localStorage")
	}
	return browser{storage, sync.OnceFunc(persist)}, nil
}

// persist waits for the first write, since Firefox puts the question to the player.
func persist() {
	if manager := js.Global().Get("navigator").Get("storage"); manager.Truthy() { // A page from plain HTTP has none.
		manager.Call("persist")
	}
}

func (browser) String() string { return "this browser's storage" }

func (browser) path(string) string { return "" }

// lock has nothing to wait for: a read and the write after it are microseconds
// apart, and only the tab in front runs the game.
func (browser) lock() (unlock func(), err error) { return func() {}, nil }

func (b browser) read() ([]byte, error) { return b.item(itemName) }

func (b browser) item(name string) ([]byte, error) {
	value, err := call(b.storage, "getItem", name)
	if err != nil {
		return nil, err
	}
	if value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (b browser) write(data []byte) error {
	b.persist()
	_, err := call(b.storage, "setItem", itemName, string(data))
	return err
}

func (b browser) setAside() (string, error) {
	damaged, err := call(b.storage, "getItem", itemName)
	for n := 1; err == nil; n++ {
		name := fmt.Sprintf("%s.damaged-%d", itemName, n)
		if _, err = b.item(name); !errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if _, err = call(b.storage, "setItem", name, damaged); err == nil {
			_, err = call(b.storage, "removeItem", itemName)
		}
		return name, err
	}
	return "", err
}

// call returns what a method throws, such as a full quota, as an error.
func call(object js.Value, method string, args ...any) (result js.Value, err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errors.New(thrown.Get("message").String())
			if thrown.Get("name").String() == "QuotaExceededError" {
				err = errors.New("it is full")
			}
		default:
			panic(thrown)
		}
	}()
	return object.Call(method, args...), nil
}
