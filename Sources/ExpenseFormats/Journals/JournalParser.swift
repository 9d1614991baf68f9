import ExpenseModel

/// Reads a journal's transactions one at a time, obeying its directives on the way.
struct JournalParser {
  var settings: JournalSettings
  private(set) var remarks: [Remark] = []
  private var lines: TextLines
  /// A line at the margin that ended the transaction before it.
  private var pending: TextLines.Line?

  init(_ text: [UInt8], settings: JournalSettings) {
    lines = TextLines(text[...])
    self.settings = settings
  }

  mutating func next() throws(FormatFault) -> JournalTransaction? {
    var directive: JournalDirective?
    while let line = try nextLine() {
      let bare = line.bytes.trimmed
      if bare.isEmpty || JournalDirective.isComment(line.bytes) { continue }
      if line.isIndented {
        if let directive {
          try settings.obey(line, below: directive)
        } else if !bare.begins(";"), !bare.begins("#") {
          throw line.refusal
        }
      } else if bare.first?.isDigit == true {
        return try transaction(headedBy: line)
      } else {
        guard let found = JournalDirective(bare) else { throw line.refusal }
        try settings.obey(found, on: line)
        if found.name == .rule { remarks.append(.leftOut(line.place)) }
        if found.name == .commentBlock { try skipCommentBlock() }
        directive = [.account, .commodity, .rule, .ignored].contains(found.name) ? found : nil
      }
    }
    return nil
  }

  private mutating func nextLine() throws(FormatFault) -> TextLines.Line? {
    if let line = pending.take() { return line }
    return try lines.next()
  }

  private mutating func skipCommentBlock() throws(FormatFault) {
    while let line = try lines.next(), !line.bytes.begins("end comment"), !line.bytes.begins("end test") {}
  }

  private mutating func transaction(headedBy header: TextLines.Line) throws(FormatFault) -> JournalTransaction {
    var transaction = try begin(header)
    while let line = try lines.next() {
      var bare = line.bytes.trimmed
      if bare.isEmpty { break }
      // A posting may have been commented out at the margin.
      if JournalDirective.isComment(line.bytes) || (line.isIndented && bare.begins("#")) { continue }
      guard line.isIndented else {
        pending = line
        break
      }
      if !bare.skip(";") {
        try transaction.add(try JournalPostingLine(line).posting(&settings))
      } else if let last = transaction.postings.indices.last {
        transaction.postings[last].comment.add(bare)
      } else {
        transaction.comment.add(bare)
      }
    }
    if transaction.postings.count == 1, let bucket = settings.bucket {
      try transaction.add(JournalTransaction.Posting(amount: nil, account: bucket, line: header.number))
    }
    return transaction
  }

  private func begin(_ header: TextLines.Line) throws(FormatFault) -> JournalTransaction {
    let (body, comment) = header.bytes.cut(at: ";")
    var rest = body
    // A secondary date, after "=", is not the day on which it happened.
    let date = rest.take { $0 > .space }.cut(at: "=").before
    guard let day = JournalDate.day(date, year: settings.year) else {
      throw FormatFault(.badDate(date.excerpt), at: header.place)
    }
    rest = rest.withoutStatus
    if rest.begins("("), let afterCode = rest.cut(at: ")").after { rest = afterCode }
    var transaction = JournalTransaction(line: header.number, day: day, description: rest)
    transaction.comment.add(comment)
    return transaction
  }
}

extension TextLines.Line {
  var isIndented: Bool { bytes.first == .space || bytes.begins("\t") }
}
