import ExpenseModel

/// Writes entries one at a time, so that an export of any size takes the same memory.
package protocol EntryWriter {
  var opening: String { get }
  mutating func text(of entry: Entry) -> String
  var closing: String { get }
}

package enum ExportFormat: String, Sendable {
  case csv, json, journal

  package init?(fileEnding: String) {
    let ending = fileEnding.lowercased()
    self.init(rawValue: ["ledger", "hledger", "j", "dat"].contains(ending) ? "journal" : ending)
  }
}

extension Roster {
  /// Files call a user who has given no name "me".
  func exportedName(of person: Identifier) -> String {
    self.person(person).flatMap { $0.name.isEmpty ? nil : $0.name } ?? (person == user ? "me" : person.text)
  }
}
