# shellcheck shell=bash disable=SC2034  # The variables are for the scripts that source this file.
# Each script here takes the build folder, and works in a folder that is removed afterwards.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit

fail() {
  echo "$*" >&2
  exit 1
}

# expect_replay GAME_OUTPUT LEVEL RECORDING [OPTIONS]: the command line ends with the game's hash.
expect_replay() {
  local hash
  hash=$("$build/bin/throng" run "$2" --inputs "${@:3}" | awk '$1 == "hash" { print $2 }')
  [[ -n $hash && $1 == *"hash $hash" ]] || fail "The game said \"$1\", and the replay $hash"
  echo "$1"
}

# Walks the example game's player with real keys, starts a panic, and replays that.
play_top_down() {
  local level=$root/resources/samples/market.throng game window
  "$build/bin/throng" export "$level" -o market.throngpack
  "$1" market.throngpack game.throngrec >game.txt &
  game=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Top down: ')
  timeout 60 xdotool windowfocus --sync "$window" keydown d sleep 2 keyup d
  xdotool key e sleep 2 mousemove --window "$window" 500 350 click 1 sleep 0.5
  xdotool key t keydown a sleep 0.5 keyup a key t key b key Tab
  "$build/bin/throng" export "$level" -o market.throngpack
  xdotool sleep 1.5 key space sleep 1 key Escape
  wait "$game"
  grep -q '^stop: done' game.txt || fail "Nobody stopped: $(cat game.txt)"
  grep -qE '^reloaded with ([0-9]+) of \1 people' game.txt || fail "No reload: $(cat game.txt)"
  expect_replay "$(grep '^hash' game.txt)" "$level" game.throngrec --events events.jsonl
  grep -q '"flee"' events.jsonl || fail 'Nobody ran from the panic'
}
