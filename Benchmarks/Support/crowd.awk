# Prints 1,000 expenses among the 200 people of one group, which leave nearly everyone with an uneven balance.

function random(below) { seed = seed * 48271 % 2147483647; return seed % below }
function name(number) { return number ? sprintf("Guest %c%c", 65 + number / 26, 97 + number % 26) : "Sam" }

BEGIN {
  seed = 200
  print "Date,Description,Amount,Currency,Group,Paid,Owed,Books of,Entry ID"
  for (row = 0; row < 1000; row++) {
    share = (100 + random(9000)) / 100
    first = random(200)
    printf "2026-03-01,supplies,%.2f,EUR,Festival,%s: %.2f,%s: %.2f; %s: %.2f,Sam,\n", 2 * share, name(row % 200),
      2 * share, name(first), share, name((first + 1 + random(199)) % 200), share
  }
}
