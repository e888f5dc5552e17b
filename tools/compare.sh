#!/usr/bin/env bash
# Runs the storm on our engines and on C++ Box2D, and prints both.
# Usage: tools/compare.sh [BULLETS [TICKS]]. Needs g++ and Debian's libbox2d-dev.
set -euo pipefail
cd "$(dirname "$0")/.."
bullets=${1:-10000} ticks=${2:-60}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
g++ -O2 -std=c++17 -o "$work/storm" tools/cpp/storm.cpp -lbox2d
go build -o "$work/runner" ./cmd/runner

"$work/runner" bench -engine pooled,swept -bullets "$bullets" -ticks "$ticks" | tee "$work/go"
echo
"$work/storm" "$bullets" "$ticks" | tee "$work/cpp"
awk '$1 == "swept" { swept = $3 } $1 == "C++" { printf "swept is %.1f times as fast as C++\n", $6 / swept }' "$work/go" "$work/cpp"
