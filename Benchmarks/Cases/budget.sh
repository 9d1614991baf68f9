# shellcheck shell=bash disable=SC2154 # `run` and Support set the rest.
# What twenty limits and twenty schedules add to an expense. One of the limits covers it, so the reply says what is left.

lines=()
for thing in groceries coffee lunch bus dinner bread taxi beer petrol pizza pharmacy train cinema books parking wine \
  shoes hotel flowers museum; do
  lines+=("set $thing limit to 9000 euros a month")
done
day=0
for bill in rent electricity internet gas water phone gym netflix spotify insurance mortgage daycare cleaner newspaper \
  bins parking tuition storage charity broadband; do
  lines+=("$bill 40 euros on day $((day += 1)) of every month")
done

without_plans() { time_expense "$plain" "$1"; }
with_plans() { time_expense "$planned" "$1"; }

# compare_plans COUNT
compare_plans() {
  plain=$(copied_books mixed "$1" "plain-$1")
  planned=$(copied_books mixed "$1" "planned-$1")
  tell "$planned" "${lines[@]}"
  alternate 101 without_plans with_plans
  expect_entries "$planned" $(($1 + 101))
}

compare_plans 10000
judge_ratio "Expense with 20 limits, 20 schedules / without, at 10,000" ms with_plans without_plans at-most 1.1
compare_plans 100000
judge_ratio "Expense with 20 limits, 20 schedules / without, at 100,000" ms with_plans without_plans at-most 1.1
