/// A request about files: bringing them in, writing them out, receipts and backups.
package struct FileIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case `import`, export, attach, detach, receipts, open, backup, always, never, backups, restore, check, repair
  }

  package enum Option: String, CaseIterable, Sendable {
    /// An export takes its receipts along.
    case receipts
    /// A backup is made only if the automatic ones are behind.
    case due
    /// An export is of what Work has yet to pay back.
    case claim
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

  static let slots: Set<Slot> = [.path, .group, .currency, .period, .target, .option]
  static let inquiries: [Action] = [.receipts, .backups]

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    path = captures.text(.path)
    group = captures.group()
    currency = captures.currency
    period = captures.period
    target = EditIntent(.change, segment).target
    options = captures.choices(.option)
    if options.contains(.dayFirst) { isMonthFirst = false }
    if options.contains(.monthFirst) { isMonthFirst = true }
  }
}
