# shellcheck shell=bash disable=SC2154 # `run` sets the folders.
# Makes the files and books that the benchmarks work on. They are kept until the way they are made changes.

# How the kernel has cached a program's file moves its start by a fifth, so a fresh copy is timed, as after installing.
quickspend=$cache/quickspend
install "$here"/../.build/install/quickspend{,-serve} "$cache"
recipe=$(cat "$here"/Support/{books.sh,entries.awk} "$here/../Sources/ExpenseStore/Schema.swift" | cksum)
made=$cache/made-${recipe%% *}
[[ -d $made ]] || { rm -rf "$cache"/made-*; mkdir "$made"; }

# tell BOOKS LINE... says each line, and stops the benchmarks unless all were carried out.
tell() {
  local home=$1 replies
  shift
  replies=$(printf '%s\n' "$@" | QUICKSPEND_HOME=$home "$quickspend" --yes) || { echo "$replies" >&2; return 1; }
}

# time_phrase BOOKS PHRASE
time_phrase() { QUICKSPEND_HOME=$1 milliseconds "$quickspend" "$2"; }

# time_expense BOOKS ROUND. No two amounts are alike, since a repeat would be asked about.
time_expense() { time_phrase "$1" "got groceries $((20 + $2 / 100)).$(printf %02d $(($2 % 100))) euros split with Anna"; }

# entries_file SHAPE COUNT prints the path of a CSV file.
entries_file() {
  local file=$made/$1-$2.csv
  if [[ ! -f $file ]]; then
    awk -v shape="$1" -v count="$2" -f "$here/Support/entries.awk" >"$file.part"
    mv "$file.part" "$file"
  fi
  echo "$file"
}

# empty_books NAME prints the path of books with no entries. The day's automatic backup is already made, so none
# runs in the background of a timing.
empty_books() {
  rm -rf "${scratch:?}/$1"
  tell "$scratch/$1" "my name is Sam" "my currency is EUR" "add Anna"
  echo "$scratch/$1"
}

# kept_books SHAPE COUNT prints the path of books that are not to be changed.
kept_books() {
  local home=$made/$1-$2 draft file rates
  if [[ ! -d $home ]]; then
    draft=$(empty_books draft)
    file=$(entries_file "$1" "$2")
    rates=$(entries_file rates 2600)
    tell "$draft" "import $file" "import $rates" "switch to personal"
    expect_entries "$draft" "$2"
    mv "$draft" "$home"
  fi
  echo "$home"
}

# copied_books SHAPE COUNT NAME prints the path of books that may be changed.
copied_books() {
  local kept
  kept=$(kept_books "$1" "$2")
  cp -r "$kept" "$scratch/$3"
  # Or else the first flush of the timed call would write out the whole copy.
  sync "$scratch/$3"/books.sqlite*
  echo "$scratch/$3"
}

# journal_file SHAPE COUNT prints the path of the same entries for ledger, without the comments that would slow it.
journal_file() {
  local file=$made/$1-$2.journal kept
  if [[ ! -f $file ]]; then
    kept=$(kept_books "$1" "$2")
    tell "$kept" "export to $scratch/whole.journal"
    grep -v '^ *;' "$scratch/whole.journal" >"$file"
  fi
  echo "$file"
}

# expect_entries BOOKS COUNT makes sure that what was timed did its work.
expect_entries() {
  local found
  found=$(sqlite3 "$1/books.sqlite" "SELECT count(*) FROM entries WHERE live")
  ((found == $2)) || { echo "$1 holds $found entries, not $2." >&2; return 1; }
}
