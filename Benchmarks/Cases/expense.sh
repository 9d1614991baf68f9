# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# A one-line expense, from the start of the process to the entry being safely on disk.

empty=$(empty_books empty)
large=$(copied_books mixed 100000 large)
huge=$(copied_books mixed 1000000 huge)
sqlite3 "$scratch/peer.sqlite" "PRAGMA journal_mode = WAL; CREATE TABLE entries (description, amount)" >/dev/null

one_insert() {
  milliseconds sqlite3 "$scratch/peer.sqlite" "PRAGMA synchronous = FULL; INSERT INTO entries VALUES ('groceries', $1)"
}
in_empty() { time_expense "$empty" "$1"; }
in_large() { time_expense "$large" "$1"; }
in_huge() { time_expense "$huge" "$1"; }

alternate 151 one_insert in_large in_empty in_huge
expect_entries "$large" 100151
judge_ratio "Expense at 100,000 entries / one insert by sqlite3" ms in_large one_insert at-most 1.8 1.2
judge_ratio "Expense at 1,000,000 entries / in empty books" ms in_huge in_empty at-most 1.2 1
memory=$(QUICKSPEND_HOME=$huge megabytes "$quickspend" "lunch 12 with Anna")
judge "Expense at 1,000,000 entries, memory" MB "$memory" at-most 30
