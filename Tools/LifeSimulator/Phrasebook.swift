/// All that people say in the simulation. " / " parts the lines of one conversation.
///
/// {n} is an amount, {who} a person, {thing} a purchase, {bill} a schedule and {entry} a small number.
enum Phrasebook {
  static let people = ["Sam", "Anna", "Ben", "Tom", "Chloe"]
  static let things = ["groceries", "taxi", "dinner", "coffee", "tickets"]
  static let bills = ["rent", "wifi"]

  static let entries = [
    "{thing} {n}", "{thing} {n} in Flat", "{thing} {n} with {who}", "{who} paid {n} for {thing}", "lent {who} {n}",
    "{thing} {n} pounds in Flat", "{thing} {n} except {who}", "{who} paid me back {n}", "settle up with {who}",
    "got {thing} / {n}", "got paid {n} salary", "refund {n} for {thing}", "{thing} {n} on the Visa",
    "{thing} {n} yesterday 70/30 with {who}", "{thing} {n} just for me", "put {n} in the Flat kitty",
    "{thing} 2 from the kitty", "Tesco 60, 15 of that was wine", "hotel {n}, work will reimburse me",
  ]

  static let edits = [
    "actually {n}", "change {entry} to {n}", "delete entry {entry}", "undelete {entry}", "delete the last two",
    "move entry {entry} to Flat", "make entry {entry} personal", "change the payer of {entry} to {who}",
    "change entries 1 and 2 to pounds", "delete the {bill}", "attach ~/scan.pdf to entry {entry} / open the receipt",
  ]

  static let roster = [
    "add {who} to Flat", "add {who}", "remove {who} from Flat", "remove {who}", "merge {who} and {who}",
    "rename {who} to Kim", "rename Flat to House / rename House to Flat", "new group Trip with {who}", "switch to Flat",
    "switch to personal", "Flat is a joint account", "Flat is no longer a joint account", "archive Flat",
    "unarchive Flat", "in Flat we split 50/25/25", "{who} moves out of Flat on the 28th", "I am {who}",
    "{who} joins Flat on the 25th", "{who} and {who} pay as one", "1 EUR is 0.85 GBP / settle Flat in pounds",
    "set my payment link to example.org/pay", "new group Ski with {who} / @ / taxi 9 / always",
  ]

  static let budget = [
    "{bill} {n} on the 1st of every month", "{bill} {n} every Friday in Flat", "gym {n} every Friday with {who}",
    "{bill} is now {n}", "move the {bill} to the 5th", "stop the {bill}", "skip the {bill}", "pause the {bill}",
    "resume the {bill}", "paid the {bill}", "{bill} is {n} from June", "set {thing} limit to {n} a month",
    "set a coffee limit of 50 a week / remove the coffee limit", "checking has {n}", "paid off the Visa, {n}",
    "save 3000 for Disney / put {n} toward Disney", "save 900 for Rome / delete the Rome goal",
    "remind me at 9pm to log my spending", "remind me at 8am to log my spending / stop reminding me",
  ]

  static let settings = [
    "my currency is EUR", "1 EUR is 0.9 GBP", "when I say usual I mean coffee 3.50 / forget the shortcut usual",
    "always file Tesco under groceries / forget the rule for Tesco", "add a category called plants",
    "give Luigi's 5 stars",
  ]

  static let reversals = ["undo", "undo", "undo / undo", "undo / redo", "redo", "undo three times"]

  static let files = [
    "back up to ~/copies", "restore from ~/copies", "always back up to ~/mirror", "restore from ~/mirror",
    "import ~/bank.csv", "import ~/bank.csv into checking", "import ~/bank.csv / does the statement match",
    "import ~/bank.csv into Flat", "bakery 4.20 on March 16th just for me / import ~/bank.csv",
    "export to ~/mine.json / import ~/mine.json", "write a report for March to ~/march.html", "repair the books",
    "sync", "stop sharing Flat", "share Flat through ~/flat", "what changed this week",
    "attach ~/scan.pdf to entry 1 / always back up to ~/mirror",
  ]

  /// A line that starts with a word and a colon is an `Errand`.
  static let phone = [
    "use ~/../notes as my inbox / note: {thing} {n} in Flat / hello", "note: {thing} {n} with {who}",
    "use ~/../notes as my inbox / note: got {thing} / go through my inbox / {n}",
    "use ~/../notes as my inbox / unmount: / stop using my inbox", "make a key for my phone / key: {thing} {n}",
    "invite {who} to Flat / key: {thing} {n}", "key: {who} paid {n} for {thing}",
    "invite {who} to Flat / key: {thing} {n} / key: actually {n} / key: undo",
  ]

  /// Each as often as its topic comes up.
  static let topics = [
    entries, entries, entries, edits, roster, roster, budget, budget, reversals, reversals, files, phone,
  ]

  /// Whether a line is meant for the question that the line before it leads to.
  static func isAnswer(_ line: String) -> Bool { line == "always" || Double(line) != nil }

  static var all: [String] { entries + edits + roster + budget + settings + reversals + files + phone }
}
