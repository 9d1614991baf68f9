# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# Every kind of command, at a usual size and at ten times it. They are dry runs, so that the books stay as they are.

phrases=(
  "got groceries 42 euros split with Anna" "dinner 60 in Flat" "Anna paid me back 5 euros" "settle up with Anna"
  "everyone settled up in Flat" "who owes whom" "why does Anna owe me" "summary of Flat" "Anna's statement"
  "how much did I spend this year" "breakdown by group for all time" "show all entries" "biggest expenses"
  "how did we do this month" "change 1 to 45" "delete 1" "put all groceries under household" "undo"
  "what changed this week" "show my limits" "how much can I spend today" "what bills are coming up" "show groups"
  "show my accounts" "add Tom to Flat" "rename Anna to Anne" "merge Ben into Anna" "new group Rome with Anna"
  "pizza is always groceries" "export to $scratch/all.csv" "export to $scratch/all.journal"
  "export to $scratch/all.json" "write a report to $scratch/all.html" "check the books"
)

# grown_books people|groups|rules|entries COUNT
grown_books() {
  local home lines
  [[ $1 != entries ]] || { kept_books mixed "$2"; return; }
  home=$(empty_books "$1-$2")
  mapfile -t lines < <(awk -v what="$1" -v count="$2" -v sheet="$home.csv" -f "$here/Support/growth.awk")
  tell "$home" "add Ben" "${lines[@]}"
  echo "$home"
}

rehearse() { QUICKSPEND_HOME=$1 milliseconds "$quickspend" --dry-run --yes "$phrase"; }
at_usual() { rehearse "$usual"; }
at_tenfold() { rehearse "$tenfold"; }

# compare_sizes WHAT USUAL judges the command that grows most.
compare_sizes() {
  local worst
  usual=$(grown_books "$1" "$2")
  tenfold=$(grown_books "$1" $((10 * $2)))
  worst=$(for phrase in "${phrases[@]}"; do
    alternate 3 at_usual at_tenfold
    echo "${median[at_tenfold]} ${median[at_usual]} ${phrase/"$scratch"\//}"
  done | awk '$1 / $2 > most { most = $1 / $2; line = $0 } END { print line }')
  read -r "median[at_tenfold]" "median[at_usual]" phrase <<<"$worst"
  judge_ratio "$((10 * $2)) $1 / $2: $phrase" ms at_tenfold at_usual at-most 12
}

compare_sizes people 50
compare_sizes groups 50
compare_sizes rules 30
compare_sizes entries 10000
