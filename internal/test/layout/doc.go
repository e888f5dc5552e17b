// Package layout holds the tests of how the project fits together: which package
// may import which, and that another module can use the public ones.
package layout
