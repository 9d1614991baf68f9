/// A request about files: bringing them in, writing them out, receipts and backups.
package struct FileIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case `import`, export, attach, detach, receipts, open, backup, always, never, backups, restore, check, repair
    case missing, news, reconcile, same, move
  }

  package enum Option: String, CaseIterable, Sendable {
    /// An export takes its receipts along.
    case receipts
    /// A backup is made only if the automatic ones are behind.
    case due
    /// An export is of what Work has yet to pay back.
    case claim
    /// An export goes to standard output, as CSV unless another format is named.
    case output, json, journal
    case monthFirst = "month-first"
    case dayFirst = "day-first"
  }

  package var action: Action
  /// As typed, with any quotes and "~".
  package var path: String?
  package var group: SpokenGroup?
  package var currency: SpokenCurrency?
  package var period: SpokenPeriod?
  package var target: EditIntent.Target
  package var options: [Option]
  /// Whether the file's dates put the month first, if the phrase says so.
  package var isMonthFirst: Bool?

  package var account: SpokenAccount?
  /// Where a move went.
  package var destination: SpokenAccount?
  /// The numbers of the entries that are the same, or that are a move.
  package var entries: [Int]
  package var encoding: String?
  /// What the phrase says of a table's columns, as typed.
  package var columns: String?

  /// The file ending of the format to write to standard output; nil for an export to a file.
  package var outputEnding: String? {
    options.contains(.output) ? options.first { $0 == .json || $0 == .journal }?.rawValue ?? "csv" : nil
  }

  static let slots: Set<Slot> = [
    .path, .group, .currency, .period, .target, .option, .account, .own, .source, .note, .first, .into,
  ]
  static let inquiries: [Action] = [.receipts, .backups, .missing, .news, .reconcile]

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    path = captures.text(.path)
    group = captures.group()
    currency = captures.currency
    period = captures.period
    target = EditIntent(.change, segment).target
    account = captures.account()
    destination = captures.account(.into)
    entries = captures.all(.first).compactMap { [$0].whole(.first) }
    encoding = captures.text(.source)
    columns = captures.text(.note)
    options = captures.choices(.option)
    if options.contains(.dayFirst) { isMonthFirst = false }
    if options.contains(.monthFirst) { isMonthFirst = true }
  }
}
