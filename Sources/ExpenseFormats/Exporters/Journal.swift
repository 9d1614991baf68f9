import ExpenseModel

/// A plain-text journal for hledger and ledger, from the user's side: "People:Anna" is positive when Anna owes.
package struct Journal: EntryWriter {
  private let roster: Roster

  package init(roster: Roster) { self.roster = roster }

  package var opening: String { "" }
  package var closing: String { "" }

  package func text(of entry: Entry) -> String {
    let user = roster.user
    let group = roster.group(entry.group)
    let sign = entry.kind == .refund || entry.kind == .income ? -1 : 1
    let category = entry.category.map { ":" + Self.accountPart($0) } ?? ""
    let purpose =
      switch entry.kind {
      case .expense, .refund: "Expenses" + category
      case .income: "Income" + category
      case .transfer: "Assets:Money"
      }
    var postings = [(purpose, sign * entry.owed.minor(of: user)), ("Assets:Money", -sign * entry.paid.minor(of: user))]
    for effect in entry.effects where effect.person != user {
      let root = group?.isJoint == true ? "Equity:Joint:" : "People:"
      postings.append((root + Self.accountPart(roster.exportedName(of: effect.person)), -effect.minor))
    }
    postings.removeAll { $0.1 == 0 }
    if postings.isEmpty { postings = [(purpose, 0)] }
    // After the code, nothing in a description is read as a status. Only a semicolon would cut it short.
    var text = "\(entry.day.iso) (\(entry.number)) \(Self.line(entry.description, swapping: ";", for: "；"))\n"
    if let group { text += "    ; group: \(Self.accountPart(group.name))\n" }
    for (account, minor) in postings {
      text += "    \(account)  \(Money(minor, entry.amount.currency).decimal) \(entry.amount.currency.code)\n"
    }
    return text + "\n"
  }

  private static func accountPart(_ name: String) -> String {
    let part = line(name, swapping: ":;,[]", for: " ")
    return part.isEmpty ? "-" : part
  }

  private static func line(_ text: String, swapping marks: String, for other: Unicode.Scalar) -> String {
    guard text.utf8.contains(where: { $0 >= 0x7f || marks.utf8.contains($0) }) else { return text.tidied }
    let scalars = text.unicodeScalars.map { scalar -> Unicode.Scalar in
      if marks.unicodeScalars.contains(scalar) { return other }
      return scalar.properties.isWhitespace ? " " : scalar
    }
    return String(String.UnicodeScalarView(scalars)).tidied
  }
}
