/// A line at the margin of a journal that is neither a transaction nor a comment.
struct JournalDirective {
  enum Name {
    case account, alias, apply, end, year, commodity, defaultCommodity, decimalMark, bucket, commentBlock, include
    /// A periodic or an automated transaction.
    case rule
    /// Prices, and declarations that change no amount.
    case ignored
  }

  private static let names: [String: Name] = [
    "account": .account, "alias": .alias, "apply": .apply, "end": .end, "pop": .end, "Y": .year, "year": .year,
    "commodity": .commodity, "D": .defaultCommodity, "decimal-mark": .decimalMark, "bucket": .bucket, "A": .bucket,
    "comment": .commentBlock, "test": .commentBlock, "include": .include, "P": .ignored, "N": .ignored, "C": .ignored,
    "payee": .ignored, "tag": .ignored, "define": .ignored, "assert": .ignored, "check": .ignored,
  ]

  let name: Name
  let argument: Bytes
  let comment: Bytes?

  init?(_ line: Bytes) {
    var rest = line
    let isOld = rest.skip("!") || rest.skip("@")
    let word = rest.take { $0.isLetter || $0 == UInt8(ascii: "-") }
    if line.begins("~") || line.begins("=") {
      name = .rule
    } else if line.begins("--"), word.count > 2 {
      // One of ledger's options.
      name = .ignored
    } else if let known = Self.names[word.text], known == .year || rest.first ?? .space <= .space {
      name = isOld && known == .account ? .apply : known
      if isOld, known == .account { rest = line.dropFirst() }
    } else {
      return nil
    }
    let (before, after) = rest.cut(at: ";")
    argument = before.trimmed
    comment = after
  }

  static func isComment(_ line: Bytes) -> Bool { line.first.map(";#*%|".utf8.contains) ?? false }
}
