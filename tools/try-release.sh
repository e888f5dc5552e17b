#!/usr/bin/env bash
# Tries the game as a player gets it: from an unpacked archive, and by go install
# from a clone of HEAD that is then deleted. Then plays amd64's replays on arm64.
# Needs Linux, git, Xvfb, qemu-user and the other processor's libc6-*-cross.
set -euo pipefail
cd "$(dirname "$0")/.."

version=v0.0.0-trial
work=$(mktemp -d)
trap '[[ -z ${xvfb:-} ]] || kill "$xvfb"; rm -rf "$work"' EXIT

fail() {
	echo "$*" >&2
	exit 1
}

# unpacked ARCH ARGS... runs a Linux archive's game, emulated if it must be.
unpacked() {
	local game=("$work/kniferunner-$version-linux-$1/runner")
	case $1,$native in
	arm64,amd64) game=(qemu-aarch64 -L /usr/aarch64-linux-gnu "${game[@]}") ;;
	amd64,arm64) game=(qemu-x86_64 -L /usr/x86_64-linux-gnu "${game[@]}") ;;
	esac
	"${game[@]}" "${@:2}"
}

# plays COMMAND... wants a level won with no window, and a picture from a real one.
plays() {
	local least_picture_bytes=20000 # a blank one is a quarter of this
	[[ $("$@" sim -level meadow -autopilot -json) == *'"outcome": "won"'* ]] || fail "$*: the autopilot did not win"
	rm -f shot.png
	"$@" -level meadow -autopilot -ticks 120 -screenshot shot.png
	(($(stat -c %s shot.png) > least_picture_bytes)) || fail "$*: the screenshot is blank"
}

native=$(go env GOHOSTARCH)
go run ./cmd/release archives -version "$version" -o "$work"
git clone -q . "$work/clone"
# -trimpath only lets the build cache serve a clone in a new place.
(cd "$work/clone" && GOBIN="$work/bin" go install -trimpath ./cmd/runner)
rm -rf "$work/clone"

cd "$work"
sha256sum --check --quiet SHA256SUMS
for archive in *-linux-*.tar.gz; do tar -xzf "$archive"; done

mkfifo display
Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>display 2>/dev/null &
xvfb=$!
read -r number <display || fail "Xvfb did not start"
export DISPLAY=:$number WAYLAND_DISPLAY='' KNIFERUNNER_HOME=$work/home

[[ $(unpacked "$native" -version) == "runner $version" ]] || fail "the archive's game gives another version"
plays unpacked "$native"
echo "the unpacked archive plays"
plays bin/runner
echo "the installed game plays with its clone gone"

unset DISPLAY
for flags in "-level meadow" "-level quarry" "-level caverns -weapon grenade" "-level citadel -weapon wasp" "-level endless -engine pooled -ticks 1800"; do
	# shellcheck disable=SC2086 # the flags are several words
	unpacked amd64 sim $flags -autopilot -record run.replay >/dev/null
	unpacked amd64 sim -replay run.replay -json >amd64.json
	grep -q '"verified": true' amd64.json || fail "$flags: the replay is not verified"
	unpacked arm64 sim -replay run.replay -json >arm64.json
	diff amd64.json arm64.json || fail "$flags: the replay differs on arm64"
	echo "$flags: arm64 matches amd64 after$(grep -m1 -o ' [0-9]\+' arm64.json | tail -1) ticks"
done
