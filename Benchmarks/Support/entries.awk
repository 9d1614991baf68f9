# Prints ten years of a sociable person's entries, the same every time.
#   awk -v count=100000 -v shape=mixed|group|card|statement|rates -f entries.awk
# "mixed" is personal and shared entries as quickspend exports them, "group" the same for one flat, "card" personal
# ones that are all on one card, "statement" a bank's file with a reference number in every description, and
# "rates" a central bank's exchange rates.

function random(below) { seed = seed * 48271 % 2147483647; return seed % below }
# Low numbers come up most, as a few shops get most of anyone's money.
function favourite(below) { return random(random(below) + 1) }
function decimal(minor, currency) {
  return currency == "JPY" ? minor : sprintf("%d.%02d", minor / 100, minor % 100)
}
function rate(usual) { return sprintf("%.4f", usual * (950 + random(100)) / 1000) }

function list_days(    year, month, day, lengths) {
  split("31 28 31 30 31 30 31 31 30 31 30 31", lengths)
  for (year = 2016; year <= 2026; year++)
    for (month = 1; month <= 12; month++)
      for (day = 1; day <= lengths[month] + (month == 2 && year % 4 == 0); day++) {
        date = sprintf("%d-%02d-%02d", year, month, day)
        if (date > "2016-03-28" && date <= "2026-03-28") days[dayCount++] = date
      }
}

# Divides an amount evenly among the first `size` of `sharers`.
function shares(minor, currency, size,    place, text) {
  for (place = 0; place < size; place++)
    text = text (place ? "; " : "") sharers[place] ": " decimal(int(minor / size) + (place < minor % size), currency)
  return text
}

function print_entry(date, description, category, minor,    luck, group, size, place, currency, kind, payer) {
  luck = shape == "group" ? 0 : random(100)
  sharers[0] = payer = "Sam"
  size = 1
  currency = "EUR"
  kind = "expense"
  if (luck < 40) {
    group = shape == "group" ? 1 : 1 + favourite(groupCount)
    size = 3 + group % 4
    for (place = 1; place < size; place++) sharers[place] = people[((group - 1) * 3 + place - 1) % peopleCount + 1]
    payer = sharers[random(size)]
    if (group > 3) currency = currencies[group % currencyCount + 1]
  } else if (luck < 50) {
    sharers[size++] = people[1 + favourite(peopleCount)]
    payer = sharers[random(2)]
  } else if (luck < 52) {
    kind = "transfer"
    sharers[0] = people[1 + favourite(peopleCount)]
    description = category = ""
  } else if (luck < 54) {
    kind = luck == 52 ? "income" : "refund"
  }
  print date, description, decimal(minor, currency), currency, kind, category, group ? groups[group] : "",
    payer ": " decimal(minor, currency), shares(minor, currency, size), "Sam", ""
}

BEGIN {
  OFS = ","
  seed = 20260328
  list_days()
  peopleCount = split("Anna Ben Chloe José Priya Tom Maeve Kenji Fatima Oskar Lucía Dmitri Wei Amara Niamh Mateo " \
    "Ingrid Yusuf Zoë Ravi Greta Kofi Elena Hugo Leila Marek Noor Pablo Saoirse Tariq Ursula Viktor", people)
  groupCount = split("Flat Office Family Lisbon Kyoto Alps Choir Boston Krakow Sailing Wedding Oslo", groups)
  currencyCount = split("USD JPY GBP CHF PLN EUR", currencies)
  thingCount = split("groceries:groceries:40,coffee:eating out:4,lunch:eating out:12,bus:transport:3," \
    "dinner:eating out:60,bread:groceries:4,taxi:transport:20,beer:eating out:15,petrol:transport:60," \
    "pizza:eating out:25,pharmacy:health:15,train:transport:30,cinema:entertainment:24,books:shopping:20," \
    "parking:transport:6,wine:groceries:14,electricity:utilities:90,haircut:health:30,shoes:shopping:80," \
    "hotel:travel:200,internet:utilities:45,flowers:gifts:25,museum:entertainment:18,dentist:health:90," \
    "flights:travel:300,furniture:home:250,concert:entertainment:70,rent:home:900", things, ",")
  streetCount = split("Abbey Bridge Castle Dock Elm Ferry Garden Harbour Island Jetty King Lake Mill North Oak Park " \
    "Quay River Station Tower Union Vale West York Église", streets)
  shopCount = split("Corner Stores Market Express Central House Brothers Point Place Depot Hall Yard", shops)

  if (shape == "statement") print "Date,Description,Amount,Currency"
  else if (shape == "rates") print "Date,USD,JPY,GBP,CHF,PLN,"
  else if (shape == "card") print "Date,Description,Amount,Currency,Category,Owed,Books of,Entry ID,Account"
  else print "Date,Description,Amount,Currency,Kind,Category,Group,Paid,Owed,Books of,Entry ID"
  for (row = 1; row <= count; row++) {
    date = days[int((row * dayCount - 1) / count)]
    split(things[1 + favourite(thingCount)], thing, ":")
    minor = thing[3] * 50 + random(thing[3] * 100)
    shop = streets[1 + favourite(streetCount)] " " shops[1 + random(shopCount)]
    if (shape == "statement")
      print date, "POS " random(1000000) " " toupper(shop " " thing[1]), (row % 40 ? "-" : "") decimal(minor), "EUR"
    else if (shape == "rates") print date, rate(1.09), rate(162), rate(0.85), rate(0.96), rate(4.3), ""
    else if (shape == "card") print date, thing[1] " at " shop, decimal(minor), "EUR", thing[2], "", "Sam", "", "Visa"
    else print_entry(date, random(2) ? thing[1] : thing[1] " at " shop, thing[2], minor)
  }
}
