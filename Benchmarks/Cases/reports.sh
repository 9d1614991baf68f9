# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# Questions about spending.

small=$(kept_books mixed 100)
large=$(kept_books mixed 100000)
journal=$(journal_file mixed 100000)

month_in_small() { time_phrase "$small" "how much did I spend this month"; }
month_in_large() { time_phrase "$large" "how much did I spend this month"; }
ledger_balance() { milliseconds ledger --args-only -f "$journal" balance; }
breakdown() { time_phrase "$large" "breakdown by category for all time"; }

alternate 101 month_in_small month_in_large
judge_ratio "A month's question at 100,000 entries / at 100" ms month_in_large month_in_small at-most 2
alternate 7 ledger_balance breakdown
judge_ratio "ledger balance / all-time breakdown, at 100,000 entries" ms ledger_balance breakdown at-least 30 100
