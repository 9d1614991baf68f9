# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# Listing or exporting everything takes no more memory for ten times the entries.

smaller=$(kept_books mixed 10000)
larger=$(kept_books mixed 100000)

memory_of_smaller() { QUICKSPEND_HOME=$smaller megabytes "$quickspend" --yes "${call[@]}"; }
memory_of_larger() { QUICKSPEND_HOME=$larger megabytes "$quickspend" --yes "${call[@]}"; }

# judge_memory WHAT ARGUMENT...
judge_memory() {
  call=("${@:2}")
  alternate 1 memory_of_smaller memory_of_larger
  judge_ratio "$1, memory at 100,000 entries / at 10,000" MB memory_of_larger memory_of_smaller at-most 1.2
}

judge_memory "Listing" "show all entries"
judge_memory "Listing as JSON" --json "show all entries"
for ending in csv json journal; do judge_memory "Export to .$ending" "export to $scratch/all.$ending"; done
