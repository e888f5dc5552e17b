package exchange

import (
	"errors"
	"syscall/js"
)

var window = js.Global()

func element(tag string) js.Value { return window.Get("document").Call("createElement", tag) }

// listen hears an event before anything inside the target does.
func listen(target js.Value, kind string, heed func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		heed(args[0])
		return nil
	}), true)
}

// attempt calls a method as soon as Go yields, and returns a promise of its result. That is
// broken if the object is missing or the method throws.
func attempt(object js.Value, method string, args ...any) js.Value {
	if !object.Truthy() {
		return window.Get("Promise").Call("reject")
	}
	bound := object.Get(method).Call("bind", append([]any{object}, args...)...)
	return window.Get("Promise").Call("resolve").Call("then", bound)
}

// await returns a promise's value, or its reason and an error. It must have a goroutine of its own.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	settle := func(outcome error) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			value = args[0]
			err = outcome
			close(settled)
			return nil
		})
	}
	kept, broken := settle(nil), settle(errors.New("the browser refused"))
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return value, err
}
