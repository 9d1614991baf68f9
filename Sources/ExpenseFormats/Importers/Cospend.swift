import ExpenseModel

/// The tables that Cospend writes above and below its bills, and the codes in those bills.
struct Cospend {
  static let repaymentCategory = -11

  /// Each member's weight.
  private(set) var members: [String: Ratio] = [:]
  /// What all the bills are in. The user types its name freely, so it may be no code.
  private(set) var currency: Currency?
  private var categories: [Int: String] = [:]

  init(_ sheet: Sheet) {
    for row in sheet.preamble.drop(while: { sheet.text($0, 1) != "weight" }).dropFirst() {
      guard let weight = JSON(sheet.text(row, 1)).decimal else { break }
      members[sheet.text(row, 0)] = weight
    }
    var table = ""
    for row in sheet.body.upperBound..<sheet.grid.rows.upperBound {
      let name = sheet.text(row, 0)
      let value = sheet.text(row, 1)
      if JSON(value).decimal == nil {
        table = name
      } else if table == "categoryname", let id = Int(value) {
        categories[id] = name
      } else if table == "currencyname" {
        // The main currency comes first.
        if JSON(value).decimal == .one { currency = Currency(written: name, hints: sheet.hints) }
        table = ""
      }
    }
  }

  func category(_ id: Int) -> String? { (categories[id] ?? Self.builtInCategory(id))?.asCategory }

  /// Comments are written as in a web form: "two+bags%21".
  static func comment(_ cell: Bytes) -> String? {
    var rest = cell
    var bytes: [UInt8] = []
    while let byte = rest.popFirst() {
      let isEscape = byte == UInt8(ascii: "%") && rest.count >= 2 && rest.prefix(2).allSatisfy(isHexDigit)
      if isEscape, let escaped = UInt8(rest.prefix(2).text, radix: 16) {
        bytes.append(escaped == 0 ? .space : escaped)
        rest = rest.dropFirst(2)
      } else {
        bytes.append(byte == UInt8(ascii: "+") ? .space : byte)
      }
    }
    let comment = String(validating: bytes[...].trimmed, as: UTF8.self) ?? cell.text
    return comment.isEmpty ? nil : comment
  }

  private static func isHexDigit(_ byte: UInt8) -> Bool { byte.isDigit || "abcdefABCDEF".utf8.contains(byte) }

  /// Older projects have these in place of a table.
  private static func builtInCategory(_ id: Int) -> String? {
    switch id {
    case -1: "Groceries"
    case -2: "Leisure"
    case -3: "Rent"
    case -4: "Bills"
    case -5: "Culture"
    case -6: "Health"
    case -10: "Shopping"
    case -12: "Restaurant"
    case -13: "Accommodation"
    case -14: "Transport"
    case -15: "Sport"
    default: nil
    }
  }
}
