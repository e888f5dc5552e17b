package main

import "errors"

func bench([]string) error { return errors.New("this build has no benchmark") }
