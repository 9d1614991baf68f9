# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# Who owes whom, over many entries and among many people.

large=$(kept_books mixed 100000)
journal=$(journal_file mixed 100000)

ledger_balance() { milliseconds ledger --args-only -f "$journal" balance; }
who_owes() { time_phrase "$large" "who owes whom"; }

alternate 15 ledger_balance who_owes
judge_ratio "ledger balance / who owes whom, at 100,000 entries" ms ledger_balance who_owes at-least 250 500

crowd=$(empty_books crowd)
awk -f "$here/Support/crowd.awk" >"$scratch/crowd.csv"
tell "$crowd" "import $scratch/crowd.csv"
expect_entries "$crowd" 1000

crowd_plan() { time_phrase "$crowd" "who owes whom in Festival"; }

alternate 21 crowd_plan
judge "A plan for 200 people" ms "${median[crowd_plan]}" at-most 100
