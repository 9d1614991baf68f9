# shellcheck shell=bash disable=SC2154 # `run` sets $scratch.
# Measures whole processes, and judges the figures.

misses=0
declare -A median

# Runs a program once and prints its milliseconds. No shell starts in between, and a failure stops the benchmarks.
milliseconds() {
  hyperfine --shell=none --runs 1 --style none --export-csv /dev/stdout "${*@Q}" </dev/null |
    awk -F, 'END { if (NR < 2) exit 1; print $NF * 1000 }'
}

# Runs a program once and prints its peak resident memory in megabytes.
megabytes() {
  command time -f %M -o "$scratch/memory" "$@" </dev/null >/dev/null
  awk '{ print $1 * 1024 / 1e6 }' "$scratch/memory"
}

# alternate ROUNDS FUNCTION... calls each function in turn with the round's number, so that a busy spell of the
# machine falls on all alike, and sets median[FUNCTION] from the figures that it printed.
alternate() {
  local rounds=$1 round contender
  local -A figures=()
  shift
  sync --file-system "$scratch"
  for ((round = 1; round <= rounds; round++)); do
    for contender; do figures[$contender]+=$("$contender" "$round")$'\n'; done
  done
  for contender; do
    median[$contender]=$(printf %s "${figures[$contender]}" | sort -g | sed -n "$(((rounds + 1) / 2))p")
  done
}

row_format='%-62s %22s %9s %9s %9s  %s\n'

print_heading() {
  # shellcheck disable=SC2059
  printf "$row_format" What Measured Result Must Goal ""
}

# judge WHAT MEASURED VALUE at-most|at-least MUST [GOAL]
judge() {
  awk -v format="$row_format" -v what="$1" -v measured="$2" -v value="$3" -v way="$4" -v must="$5" -v goal="${6:-}" '
    function meets(bound) { return way == "at-most" ? value <= bound + 0 : value >= bound + 0 }
    BEGIN {
      sign = way == "at-most" ? "<=" : ">="
      verdict = !(value > 0 && meets(must)) ? "MISSED" : goal != "" && meets(goal) ? "ok, goal met" : "ok"
      shown = sprintf(value < 100 ? "%.2f" : "%.0f", value)
      printf format, what, measured, shown, sign must, goal == "" ? "" : sign goal, verdict
      exit verdict == "MISSED"
    }' || misses=$((misses + 1))
}

# judge_ratio WHAT UNIT FUNCTION OTHER at-most|at-least MUST [GOAL] judges one median divided by another.
judge_ratio() {
  local first=${median[$3]} second=${median[$4]}
  judge "$1" "$(printf '%.2f / %.2f %s' "$first" "$second" "$2")" "$(awk "BEGIN { print $first / $second }")" "${@:5}"
}
