# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# An account's balance in large books and small, and a bulk edit beside importing the same entries.

large=$(kept_books card 100000)
small=$(kept_books card 100)

balance_large() { time_phrase "$large" "how much is on the Visa"; }
balance_small() { time_phrase "$small" "how much is on the Visa"; }

alternate 21 balance_large balance_small
judge_ratio "An account's balance at 100,000 entries / at 100" ms balance_large balance_small at-most 2

import_all() {
  local home
  home=$(empty_books target)
  QUICKSPEND_HOME=$home milliseconds "$quickspend" --yes "import $(entries_file card 10000)"
  expect_entries "$home" 10000
}

# time_sweep PHRASE CONDITION times an edit after which every entry must meet an SQL condition.
time_sweep() {
  local home missed
  rm -rf "${scratch:?}/swept"
  home=$(copied_books card 10000 swept)
  QUICKSPEND_HOME=$home milliseconds "$quickspend" --yes "$1"
  missed=$(sqlite3 "$home/books.sqlite" "SELECT count(*) FROM entries WHERE ($2) IS NOT 1")
  ((missed == 0)) || { echo "'$1' left $missed entries as they were." >&2; return 1; }
}

refile_all() { time_sweep "put everything on the Visa under pets" "category = 'pets'"; }
convert_all() { time_sweep "change the currency of all entries to dollars" "currency = 'USD'"; }
delete_all() { time_sweep "delete everything on the Visa" "NOT live"; }

alternate 15 import_all refile_all convert_all delete_all
judge_ratio "Refiling 10,000 entries / importing them" ms refile_all import_all at-most 1
judge_ratio "Changing their currency / importing them" ms convert_all import_all at-most 1
judge_ratio "Deleting them / importing them" ms delete_all import_all at-most 1
