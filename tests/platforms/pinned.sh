# shellcheck shell=bash disable=SC2154  # tests/hosts/common.sh sets root and build.
# Plays the rows of hashes.txt, in the working folder. Source tests/hosts/common.sh first.
pinned_file=$root/tests/platforms/hashes.txt

# for_each_row FUNCTION [ARGUMENT...]: calls it with level, name, seconds, inputs and hash set.
for_each_row() {
  local row rows level name seconds inputs hash
  mapfile -t rows < <(grep -v '^#' "$pinned_file")
  ((${#rows[@]} > 0)) || fail "$pinned_file has no rows"
  for row in "${rows[@]}"; do
    read -r level seconds inputs hash <<<"$row"
    name=$(basename "$level" .throng)
    "$@"
  done
}

export_pack() {
  "$build/bin/throng" export "$root/$level" -o "$name.throngpack" >/dev/null
}

# expect_hash WHAT COMMAND...: the command prints the row's hash.
expect_hash() {
  local printed
  printed=$("${@:2}" | tr -d '\r')
  [[ $printed == "$hash" ]] || fail "$name, $1: the hash is $printed, and $hash is pinned." \
    'If people are meant to move differently, run scripts/pin-hashes.'
}

# play PLATFORM PINNED-GAME...: leaves a save and a recording that are named after the platform.
play() {
  expect_hash "played on $1" "${@:2}" play "$name.throngpack" "$seconds" "$inputs" \
    "$name.$1.save" "$name.$1.throngrec"
}

# resume PLATFORM PINNED-GAME...: goes on from the save that the platform left.
resume() {
  expect_hash "resumed from $1" "${@:2}" resume "$name.throngpack" "$seconds" "$inputs" \
    "$name.$1.save" resumed.throngrec
  cmp "$name.$1.throngrec" resumed.throngrec
}

# replay PLATFORM REPLAY-RECORDING...: replays the recording that the platform left.
replay() {
  expect_hash "replayed from $1" "${@:2}" "$name.throngpack" "$name.$1.throngrec"
}
