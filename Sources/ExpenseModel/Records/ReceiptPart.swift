/// So much of one entry, filed under a category of its own.
package struct ReceiptPart: Hashable, Sendable {
  package static let limit = 50

  package var minor: Int
  package var category: String?
  /// The user's words for it; empty for what the other parts leave.
  package var label: String
  /// The entry's description does not cover it, as "groceries" does not cover the wine that came with them.
  package var isApart = false

  package init(_ minor: Int, category: String?, label: String) {
    self.minor = minor
    self.category = category
    self.label = label
  }
}

extension [ReceiptPart] {
  package var total: Int { reduce(0) { $0 + $1.minor } }

  /// The same proportions of another sum. Rounding the running total keeps the parts adding up to it.
  package func scaled(to sum: Int) -> [ReceiptPart] {
    let whole = total
    guard whole != sum, whole > 0 else { return self }
    var running = 0
    var given = 0
    return map { part in
      running += part.minor
      var scaled = part
      scaled.minor = Int((Int128(running) * Int128(sum) * 2 + Int128(whole)) / (Int128(whole) * 2)) - given
      given += scaled.minor
      return scaled
    }
  }

  var stored: JSON {
    isEmpty ? .null : .array(map { [JSON($0.minor), JSON($0.category), JSON($0.label), JSON(flag: $0.isApart)] })
  }

  /// Another device may have changed the amount alone, so they are fitted to it. Unsound parts count as none.
  init(stored: JSON, of sum: Int) {
    let parts = stored.elements.map { fields in
      var part = ReceiptPart(fields[0].int ?? -1, category: fields[1].string, label: fields[2].string ?? "")
      part.isApart = fields[3].isTrue
      return part
    }
    let isSound = parts.count <= ReceiptPart.limit && parts.allSatisfy { (0..<Money.limit).contains($0.minor) }
    self = isSound && parts.total > 0 ? parts.scaled(to: sum) : []
  }
}

extension Entry {
  /// Its parts; or, if it has none, one that is all of it.
  package var partsOrWhole: [ReceiptPart] {
    parts.isEmpty ? [ReceiptPart(amount.minor, category: category, label: "")] : parts
  }

  /// What a part is searched by.
  package func title(of part: ReceiptPart) -> String {
    if part.label.isEmpty { return description }
    return part.isApart ? part.label : description + " " + part.label
  }
}
