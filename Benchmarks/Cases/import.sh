# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# Importing into empty books, beside ledger reading the same entries and reporting on none of them.

# time_import SHAPE COUNT [MEASURE]
time_import() {
  local home file
  home=$(empty_books target)
  file=$(entries_file "$1" "$2")
  QUICKSPEND_HOME=$home "${3:-milliseconds}" "$quickspend" --yes "import $file"
  expect_entries "$home" "$2"
}

import_rows() { time_import "$shape" 100000; }
import_tenth() { time_import "$shape" 10000; }
ledger_reads() { milliseconds ledger --args-only -f "$journal" balance no-such-account; }

for shape in statement mixed; do
  journal=$(journal_file "$shape" 100000)
  alternate 7 ledger_reads import_rows import_tenth
  judge_ratio "Import of 100,000 $shape rows / ledger reading them" ms import_rows ledger_reads at-most 2 1
  judge_ratio "Import of 100,000 $shape rows / of 10,000" ms import_rows import_tenth at-most 12
  memory=$(time_import "$shape" 100000 megabytes)
  judge "Import of 100,000 $shape rows, memory" MB "$memory" at-most 200
done
