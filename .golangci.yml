# go tool -modfile=tools/go.mod golangci-lint run
version: "2"

run:
  tests: true
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - gochecknoinits
    - gocritic
    - intrange
    - makezero
    - misspell
    - nilerr
    - nolintlint
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    misspell:
      locale: UK
      # Prose is British; names that come from Go, box2d, Tiled and CSS are not.
      mode: restricted
      ignore-rules: [color, colors, center, gray]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # Deferring Close is for what is only read. Code that writes checks it.
      - linters: [errcheck]
        source: '^\s*defer .*\.Close\(\)'

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
