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
