import ExpenseModel

/// A `STMTTRN`, as written.
struct OFXTransaction {
  let place: FilePlace
  var type: String?
  var posted = ""
  var initiated = ""
  /// Nil without the tag, and empty where the tag is.
  var amount: String?
  var id: String?
  var name: String?
  var memo: String?
  var correctedID: String?
  var isDeletion = false
  var farAccount: Statement.Holder?
  /// Under `CURRENCY` the amount is still in the foreign currency. Under `ORIGCURRENCY` it has been converted.
  var isUnconverted = false
  var foreignCode: String?
  /// Units of the statement's currency for one of the foreign.
  var rate: Ratio?

  /// Balance rows come with amounts such as ".".
  var hasBlankAmount: Bool { amount?.utf8.allSatisfy { ".,+- ".utf8.contains($0) } ?? (posted.isEmpty && name == nil) }

  mutating func begin(_ tag: String) throws(FormatFault) {
    switch tag {
    case "TRNAMT":
      // Two rows have run together.
      guard amount == nil else { throw FormatFault(.badRecord, at: place) }
      amount = ""
    case "CURRENCY": isUnconverted = true
    case "ORIGCURRENCY": isUnconverted = isUnconverted && foreignCode != nil
    case "BANKACCTTO": farAccount = Statement.Holder(sort: .bank)
    case "CCACCTTO": farAccount = Statement.Holder(sort: .card)
    default: break
    }
  }

  mutating func take(_ value: String, of tag: String) {
    switch tag {
    case "TRNTYPE": type = value.uppercased()
    case "DTPOSTED": posted = value
    case "DTUSER": initiated = value
    case "TRNAMT": amount = value
    case "FITID": id = value
    case "NAME": name = value
    case "MEMO": memo = value
    case "CORRECTFITID": correctedID = value
    case "CORRECTACTION": isDeletion = value.uppercased() == "DELETE"
    case "ACCTID": farAccount?.number = value
    case "ACCTTYPE": farAccount?.sort = Account.Kind(ofxType: value)
    case "CURSYM": foreignCode = value
    case "CURRATE": rate = Ratio(ofx: value).flatMap { $0.isPositive ? $0 : nil }
    default: break
    }
  }
}

extension Account.Kind {
  init(ofxType type: String) {
    self = ["SAVINGS", "MONEYMRKT", "CD"].contains(type.uppercased()) ? .savings : .bank
  }
}

extension Ratio {
  /// OFX does not group digits, so a lone mark of either kind is the decimal one.
  init?(ofx written: String) {
    guard let figure = Figure(written.bytes), let value = figure.value(decimalMark: figure.lastMark) else { return nil }
    self = figure.isIncoming == false && value.isPositive ? value.negated : value
  }
}

extension Day {
  /// The day as written. Banks give midnight or noon in any zone for a row that has no time at all.
  init?(ofx written: String) {
    let bytes = written.bytes
    let digits = bytes.prefix(8)
    let date = digits.allSatisfy(\.isDigit) ? digits : bytes.prefix { $0 != UInt8(ascii: "[") }
    guard let day = WrittenDay(date)?.day(.yearFirst) else { return nil }
    self = day
  }
}
