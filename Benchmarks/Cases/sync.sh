# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# Joining a large group, and what a shared folder with nothing new in it adds to an expense.

file=$(entries_file group 100000)
alone=$(copied_books group 100000 alone)
sharing=$(copied_books group 100000 sharing)
mkdir "$scratch/folder"
tell "$sharing" "share Flat through $scratch/folder" "switch to personal"

import_group() { time_phrase "$(empty_books importer)" "import $file"; }
join_group() {
  rm -rf "$scratch/joiner"
  tell "$scratch/joiner" "my currency is EUR"
  time_phrase "$scratch/joiner" "join $scratch/folder as Anna"
}
unshared() { time_expense "$alone" "$1"; }
shared() { time_expense "$sharing" "$1"; }

alternate 3 import_group join_group
expect_entries "$scratch/joiner" 100000
judge_ratio "Joining a group of 100,000 entries / importing them" ms join_group import_group at-most 3
tell "$sharing" sync
alternate 151 unshared shared
judge_ratio "Expense after a sync with nothing new / unshared" ms shared unshared at-most 1.2
