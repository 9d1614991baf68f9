import ExpenseModel
import ExpenseStore
import Platform

/// Balances sum to zero, every view of them agrees, and nothing dangles.
struct Views {
  let home: Home
  let roster: Roster
  let entries: [Entry]
  let overall: JSON

  init(home: Home) throws {
    self.home = home
    (roster, entries) = try home.read { (try $0.roster(), try $0.entries(EntryFilter(), .oldestFirst)) }
    overall = try home.balance()
  }

  /// Those that make debts today.
  var counted: [Entry] { entries.filter { $0.day <= home.today && !roster.isJoint($0.group) } }

  /// Whether some group's debts are converted, which the entries alone do not show.
  var isConverted: Bool { roster.groups.contains { $0.currency != nil } }

  func check() throws {
    let audit = try home.read { try $0.audit() }
    try require(audit.faults.isEmpty, "The books are sound, and nothing dangles", "\(audit.faults)")
    let nets = Nets(of: overall)
    try require(nets.sumsToZero, "Balances sum to zero", "\(nets)")
    let tally = Nets(of: counted, name: roster.scriptName)
    try require(isConverted || nets == tally, "Who owes whom is the sum of the entries", "\(nets) against \(tally)")
    for group in roster.groups { try check(group) }
    for person in roster.people where person.id != roster.user { try check(person) }
    try checkJournal()
  }

  private func check(_ group: Group) throws {
    let balance = try home.balance(in: group.name)
    let nets = Nets(of: balance)
    let tally = Nets(of: counted.filter { $0.group == group.id }, name: roster.scriptName)
    try require(group.currency != nil || nets == tally, "A group's balance is its entries'", "\(nets) against \(tally)")
    let cleared = Nets(clearedBy: balance["transfers"].elements)
    let hasCouple = !roster.partners(in: group.id).isEmpty
    try require(hasCouple || cleared == nets, "The plan clears the balances", "\(nets) against \(cleared)")
    guard !nets.amounts.isEmpty, !roster.groups.contains(where: { $0.name.hasPrefix(group.name + " ") }) else { return }
    let summary = try home.ask("summary of " + group.name)
    try require(
      summary["transfers"] == balance["transfers"], "The summary agrees", "\(summary.text) against \(balance.text)")
  }

  private func check(_ person: Person) throws {
    // With a namesake, the name alone asks which.
    guard !roster.people.contains(where: { $0.name.hasPrefix(person.name + " ") }) else { return }
    let view = try home.ask("how much does \(person.name) owe me")
    let whole = try view["group"].string.map(home.balance) ?? overall
    let pair: Set = [person.name, roster.scriptName(of: roster.user)]
    let between = whole["transfers"].elements.filter { pair == Set([$0["from"], $0["to"]].compactMap(\.string)) }
    let seen = Nets(clearedBy: view["transfers"].elements)
    let hasCouple = roster.groups.contains { !roster.partners(in: $0.id).isEmpty }
    try require(
      hasCouple || seen == Nets(clearedBy: between), "Each person's view agrees", "\(view.text) against \(whole.text)")
    guard !seen.amounts.isEmpty else { return }
    let why = try home.ask("why does \(person.name) owe me")
    try require(Nets(of: why) == Nets(of: view), "Why agrees", "\(why.text) against \(view.text)")
  }

  /// In a journal, a person's account is positive when they owe.
  private func checkJournal() throws {
    let path = try home.export(as: "journal")
    var written = Nets()
    for line in try Files.readText(path).split(separator: "\n") where line.hasPrefix("    People:") {
      let cells = line.dropFirst("    People:".count).split(separator: "  ")
      let amount = cells[1].split(separator: " ").map(String.init)
      written.add(-Nets.minor(JSON(amount[0])), to: String(cells[0]), in: amount[1])
    }
    let debts = entries.filter { !roster.isJoint($0.group) }
    let tally = Nets(of: debts, name: roster.scriptName).filter { $0 != roster.scriptName(of: roster.user) }
    try require(written == tally, "The journal agrees", "\(written) against \(tally)")
  }
}
