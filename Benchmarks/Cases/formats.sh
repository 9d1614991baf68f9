# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# Importing the same rows in each format, and with many category rules.

# zip_workbook SHEET FILE
zip_workbook() {
  local folder=$scratch/workbook kind=http://schemas.openxmlformats.org/officeDocument/2006/relationships
  rm -rf "$folder"
  mkdir -p "$folder/_rels" "$folder/xl/_rels"
  mv "$1" "$folder/xl/sheet.xml"
  link() { echo "<Relationships><Relationship Id='a' Type='$kind/$1' Target='$2'/></Relationships>"; }
  link officeDocument xl/workbook.xml >"$folder/_rels/.rels"
  link worksheet sheet.xml >"$folder/xl/_rels/workbook.xml.rels"
  echo "<workbook xmlns:r='$kind'><sheets><sheet name='A' r:id='a'/></sheets></workbook>" >"$folder/xl/workbook.xml"
  (cd "$folder" && zip -qr - .) >"$2"
}

# format_file FORMAT COUNT prints the path of the statement in that format.
format_file() {
  local file=$scratch/$1-$2.txt
  if [[ ! -f $file ]]; then
    awk -F, -v format="$1" -f "$here/Support/formats.awk" "$(entries_file statement "$2")" >"$file"
    if [[ $1 == xlsx ]]; then zip_workbook "$file" "$file"; fi
  fi
  echo "$file"
}

# time_format COUNT [MEASURE]
time_format() {
  local home
  home=$(empty_books target)
  QUICKSPEND_HOME=$home "${2:-milliseconds}" "$quickspend" "import $(format_file "$format" "$1") in EUR"
  expect_entries "$home" "$1"
}

format_rows() { time_format 100000; }
format_tenth() { time_format 10000; }

for format in balances xlsx ofx qif camt mt940 journal legs notes; do
  alternate 3 format_rows format_tenth
  judge_ratio "Import of 100,000 rows as $format / of 10,000" ms format_rows format_tenth at-most 12
  memory=$(time_format 100000 megabytes)
  judge "Import of 100,000 rows as $format, memory" MB "$memory" at-most 200
done

# time_with_rules COUNT
time_with_rules() {
  local home rules
  home=$(empty_books target)
  mapfile -t rules < <(seq "$1" | tr 0-9 a-j | sed 's/.*/always file Zq&x under pets/')
  tell "$home" "${rules[@]}"
  QUICKSPEND_HOME=$home milliseconds "$quickspend" "import $(entries_file statement 10000)"
}

with_many_rules() { time_with_rules 300; }
with_one_rule() { time_with_rules 1; }
alternate 5 with_many_rules with_one_rule
judge_ratio "Import of 10,000 rows with 300 category rules / with one" ms with_many_rules with_one_rule at-most 1.3
