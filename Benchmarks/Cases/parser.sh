# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# The parser alone, on one core, over the opening line of every test phrase that records or plans something.

sed -nE 's/.*"turns": ?\["([^"\\]+)".*/\1/p' "$here"/../Tests/Phrases/*.jsonl >"$scratch/phrases"
# Real phrases run together are harder than small talk: most of their words could start a clause.
# The cases are filed by capability, so every seventh is taken, to have some of each.
awk 'NR % 7 == 0' "$scratch/phrases" | tr '\n' ' ' |
  awk '{ for (word = 1; word <= 4000; word++) printf "%s%s", $word, word % 200 ? " " : "\n" }' >"$scratch/rambles"

parser=$here/../.build/release/ParserBenchmark
phrase_rate() { "$parser" <"$scratch/phrases" | awk '{ print 1000 / $1 }'; }
slowest_ramble() { "$parser" <"$scratch/rambles" | awk '{ print $2 }'; }

alternate 7 phrase_rate slowest_ramble
judge "Phrases parsed a second" "$(wc -l <"$scratch/phrases") phrases" "${median[phrase_rate]}" at-least 10000 50000
judge "The slowest of twenty 200-word rambles" ms "${median[slowest_ramble]}" at-most 50
