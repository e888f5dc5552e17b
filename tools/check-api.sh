#!/usr/bin/env bash
# Fails if a program written against a release's public packages would no longer
# compile. The releases are the commits that name the folders of released samples.
set -euo pipefail
cd "$(dirname "$0")/.."

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
apidiff=$(go tool -modfile=tools/go.mod -n apidiff)
export GOFLAGS=-trimpath # lets the build cache serve a copy in a new place

"$apidiff" -m -w "$work/now.api" kniferunner
for folder in cmd/runner/testdata/released/*/; do
	release=$(basename "$folder")
	mkdir "$work/$release"
	git archive "$release" | tar -x -C "$work/$release"
	(cd "$work/$release" && "$apidiff" -m -w "$work/$release.api" kniferunner)
	# apidiff leaves internal packages out, and exits with 0 whatever it finds.
	breaks=$("$apidiff" -m -incompatible "$work/$release.api" "$work/now.api" 2> >(grep -v '^Ignoring internal' >&2))
	if [[ -n $breaks ]]; then
		printf 'These changes break programs written against %s:\n%s\n' "$release" "$breaks" >&2
		exit 1
	fi
	echo "the public packages keep all that $release had"
done
