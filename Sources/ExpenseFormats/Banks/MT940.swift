import ExpenseModel

/// SWIFT's statement (MT940) and interim report (MT942), as banks hand them to their customers.
struct MT940 {
  private static let sampledBytes = 4096
  private static let longestPreamble = 12

  private let hints: ImportedFile.Hints
  private var accounts = MT940Accounts()
  private var page: MT940Page?
  /// A later page need not name its account again.
  private var accountNumber: String?
  /// The field whose lines are being gathered.
  private var field: MT940Field?

  static func recognises(_ text: [UInt8]) -> Bool {
    var lines = TextLines(text.prefix(sampledBytes))
    var tags: Set<MT940Field.Tag> = []
    var preamble = 0
    while preamble <= longestPreamble, let line = try? lines.next() {
      if let field = MT940Field(line) {
        tags.insert(field.tag)
      } else if tags.isEmpty, !line.bytes.trimmed.isEmpty {
        preamble += 1
      }
      if tags.count >= 2, tags.contains(.account) || tags.isSuperset(of: [.opening, .movement]) { return true }
    }
    return false
  }

  static func read(_ text: [UInt8], hints: ImportedFile.Hints) throws(FormatFault) -> [Statement] {
    var reader = MT940(hints: hints)
    var lines = TextLines(text[...])
    var lastLine = 1
    while let line = try lines.next() {
      try reader.take(line)
      lastLine = line.number
    }
    try reader.endField()
    guard reader.page?.hasTotals != false else { throw FormatFault(.cutShort, line: lastLine) }
    try reader.endPage(at: .line(lastLine))
    return try reader.accounts.finish()
  }

  private init(hints: ImportedFile.Hints) { self.hints = hints }

  private mutating func take(_ line: TextLines.Line) throws(FormatFault) {
    let bare = line.bytes.trimmed
    let isInDetails = field?.tag == .details && page?.opening != nil
    // Details may wrap in the middle of a time, which leaves ":20:" at the start of a line.
    if let next = MT940Field(line), !(isInDetails && next.tag.isOfHeader) {
      try endField()
      field = next
    } else if bare.begins("-}") || (bare.spells("-") && !isInDetails) {
      try endField()
      try endPage(at: line.place)
    } else if !bare.isEmpty {
      try field?.add(line)
    }
  }

  private mutating func endField() throws(FormatFault) {
    guard let field else { return }
    self.field = nil
    switch field.tag {
    case .reference:
      try endPage(at: field.place)
      page = MT940Page()
    case .account:
      if page?.hasBegun != false {
        try endPage(at: field.place)
        page = MT940Page()
      }
      accountNumber = field.value.wording
    case .floorLimit:
      page?.currency = Currency(field.value.prefix(3).text)
    case .opening:
      guard page?.hasBegun != true else { throw FormatFault(.cutShort, at: field.place) }
      page = MT940Page(opening: try MT940Balance(field, currency: nil, hints: hints))
    case .movement:
      if page == nil { throw field.line.refusal }
      try page?.add(movement: field, hints: hints)
    case .details:
      try page?.add(details: field)
    case .closing, .pageClosing:
      if page == nil { throw field.line.refusal }
      try page?.close(with: field, hints: hints)
      try endPage(at: field.place)
    case .totals:
      page?.hasTotals = true
    case .heading, .other:
      break
    }
  }

  private mutating func endPage(at place: FilePlace) throws(FormatFault) {
    guard var page = page.take() else { return }
    guard page.opening == nil || page.closing != nil else { throw FormatFault(.cutShort, at: place) }
    page.describeLastRow()
    accounts.add(page, number: accountNumber)
  }
}
