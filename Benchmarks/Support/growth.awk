# Prints the lines that set up books with `count` people, groups or rules, as `what` says. Entries go to the file `sheet`.

# A name for each number that no other is a near miss of.
function name(number, start,    text, place) {
  text = start
  for (place = 0; place < 3; place++) {
    text = text substr("bdfgklmnpr", number % 10 + 1, 1) substr("aeiou", number % 5 + 1, 1)
    number = int(number / 10)
  }
  return text
}

function entry(number, description, group, payer, other,    half) {
  half = 5 + number % 37
  printf "2026-%02d-%02d,%s,%d,EUR,expense,%s,%s: %d,%s: %d; %s: %d,Sam,\n", 1 + number % 3, 1 + number % 28,
    description, 2 * half, group, payer, 2 * half, payer, half, other, half >sheet
}

BEGIN {
  print "Date,Description,Amount,Currency,Kind,Group,Paid,Owed,Books of,Entry ID" >sheet
  print "import " sheet
  entry(0, "groceries", "Flat", "Sam", "Anna")
  for (number = 1; number <= count; number++) {
    if (what == "people") {
      entry(number, "dinner", "Flat", name(number, "Z"), "Anna")
      entry(number, "taxi", "", "Sam", name(number, "Z"))
    } else if (what == "groups") {
      entry(number, "dinner", name(number, "Q"), "Sam", "Anna")
      entry(number, "taxi", name(number, "Q"), "Sam", "Ben")
    } else {
      entry(number, name(number, "v"), "", "Sam", "Anna")
      print name(number, "v") " is always groceries"
      print "set a limit of " 100 + number " a month on " name(number, "v")
      print name(number, "W") " subscription " 5 + number " on the 1st of every month"
    }
  }
  print "switch to personal"
}
