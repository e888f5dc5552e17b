#!/usr/bin/env bash
# Times the siege in this source and in a release's, in turn and on one core, natively and as WebAssembly.
# Usage: tools/against-release.sh [COMMIT [ROUNDS]]. Needs git and Node.
set -euo pipefail
cd "$(dirname "$0")/.."
release=${1:-eae61b6} rounds=${2:-5}
scene=internal/lab/siege

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
git archive --prefix=release/ "$release" | tar -x -C "$work"

# compare NAME [LAUNCHER] builds both for the target in the environment, and prints the median round.
compare() {
	go test -C "$work/release" -c -o "$work/old" "./$scene"
	go test -c -o "$work/new" "./$scene"
	for _ in $(seq "$rounds"); do
		for build in old new; do
			"${@:2}" "$work/$build" -test.run '^$' -test.bench '^BenchmarkTick$' -test.benchtime 300x -test.cpu 1 |
				awk '/ns\/op/ { printf "%f %f ", $3 / 1e6, $5 / 1e3 }'
		done | awk '{ print $1 / $3, $0 }'
	done | sort -n | awk -v name="$1" -v middle=$(((rounds + 1) / 2)) 'NR == middle {
		printf "%s: %.1f times as fast; %.2f ms and %.0f kB a tick, against %.2f ms and %.0f kB\n", name, $1, $4, $5, $2, $3
	}'
}

export CGO_ENABLED=0
compare native
GOOS=js GOARCH=wasm compare WebAssembly "$(go env GOROOT)/lib/wasm/go_js_wasm_exec"
