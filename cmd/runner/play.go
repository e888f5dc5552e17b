package main

import "errors"

func play([]string) error { return errors.New("this build has no window; use runner sim") }
