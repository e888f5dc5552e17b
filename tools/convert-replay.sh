#!/usr/bin/env bash
# Converts a replay of version 1 or 2, which holds only inputs, into one that holds what was seen.
# It builds the last game that had the old rules from git history, and has it record the run again.
# Needs git, Go and a full clone.
set -euo pipefail

fail() {
	echo "convert-replay: $*" >&2
	exit 1
}

if (($# != 2)); then
	echo "usage: tools/convert-replay.sh OLD NEW" >&2
	exit 2
fi
old=$1 new=$2
root=$(cd "$(dirname "$0")/.." && pwd)

[[ -f $old && -r $old ]] || fail "$old: there is no such file to read"
head -c 21 <"$old" | grep -aqE '^kniferunner replay [12]$' || fail "$old: it is not a replay of version 1 or 2, so there is nothing to convert"
[[ ! -e $new ]] || fail "$new: it exists already; give another name"
[[ -d $(dirname -- "$new") ]] || fail "$new: its folder does not exist"
[[ $(git -C "$root" rev-parse --is-shallow-repository) == false ]] || fail "this needs a clone with its whole history; try git fetch --unshallow"

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The commit that brought in tracks changed no rule.
commit=$(git -C "$root" log --diff-filter=A --format=%H -- internal/play/track/doc.go | tail -n 1)
mkdir "$work/source"
git -C "$root" archive "$commit" | tar -x -C "$work/source"

# convert [BUILD FLAG] succeeds if the run matches every hash in the old file.
convert() {
	CGO_ENABLED=0 go -C "$work/source" build -trimpath "$@" -o "$work/runner" ./cmd/runner || fail "commit $commit does not build"
	"$work/runner" sim -replay "$old" -record "$work/new.replay" >"$work/summary" 2>"$work/errors"
}

# An old file does not say which arithmetic made it. Most builds round after each operation,
# but the usual one for arm64 does not.
plain=(-gcflags=all=-d=fmahash=qn)
if [[ $(go env GOARCH) == amd64 && $(go env GOAMD64) < v3 ]]; then
	plain=() # This build is plain already, and the flag would compile the standard library again.
fi
if ! convert ${plain[@]+"${plain[@]}"} && ! GOAMD64=v3 convert; then
	cat "$work/errors" >&2
	fail "$old: its run could not be reproduced, so nothing was written; if it was recorded on another kind of processor, convert it there"
fi
mv -- "$work/new.replay" "$new"
cat "$work/errors" >&2
cat "$work/summary"
