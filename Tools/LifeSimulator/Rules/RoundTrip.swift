import ExpenseModel
import ExpenseReplies
import ExpenseStore

/// Export and then import gives the same books.
struct RoundTrip {
  let views: Views
  /// A folder for the new books.
  let scratch: String
  let times: Times

  func check() throws {
    guard !views.entries.isEmpty else { return }
    let whole = try copy(through: "json")
    try require(lines(of: whole) == lines(of: views), "JSON keeps the entries", difference(whole))
    let (nets, again) = (Nets(of: views.overall), Nets(of: whole.overall))
    try require(nets == again, "JSON keeps the balances", "\(nets) against \(again)")
    try require(
      try schedules(of: whole) == schedules(of: views), "JSON keeps the schedules",
      try "\(schedules(of: views)) against \(schedules(of: whole))")

    // A spreadsheet holds no rates, so its debts stay in their own currencies.
    let sheet = try copy(through: "csv")
    try require(lines(of: sheet) == lines(of: views), "CSV keeps the entries", difference(sheet))
    let (tally, read) = (Nets(of: views.counted, name: views.roster.scriptName), Nets(of: sheet.overall))
    try require(tally == read, "CSV keeps the balances", "\(tally) against \(read)")
  }

  private func copy(through ending: String) throws -> Views {
    try views.home.export(as: ending)
    let copy = try Home(at: scratch + ending, times: times, copying: views.home)
    let imported = copy.conversation.say("import ~/check." + ending)
    try require(imported.status == .done, "An export is read", imported.say)
    // Any bill that it takes to be due is posted now.
    _ = copy.conversation.reminders()
    return try Views(home: copy)
  }

  private func lines(of views: Views) -> [String] {
    let roster = views.roster
    return views.entries.map { entry in
      let sides = [entry.paid, entry.owed].map { $0.map { "\(roster.scriptName(of: $0.person)) \($0.minor)" }.sorted() }
      let group = roster.group(entry.group)?.name ?? "personal"
      return "\(entry.day.iso) \(entry.kind) \(entry.description) \(entry.amount) \(group) \(sides)"
    }.sorted()
  }

  private func schedules(of views: Views) throws -> [String] {
    try views.home.ask("show my schedules")["schedules"].elements.map(\.text).sorted()
  }

  private func difference(_ copy: Views) -> String {
    "\(lines(of: copy).difference(from: lines(of: views)).map { "\($0)" }.joined(separator: "\n"))"
  }
}
