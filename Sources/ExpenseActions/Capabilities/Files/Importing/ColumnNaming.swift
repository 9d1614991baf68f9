import ExpenseFormats
import Grammars

/// Reads what the user says of a table's columns: "money out is column 4, and Payee is the description".
enum ColumnNaming {
  typealias Names = [LayoutAnswer.Role: String]

  private static let roles: [(role: LayoutAnswer.Role, words: String)] = [
    (.out, Say.wordsForMoneyOut), (.in, Say.wordsForMoneyIn), (.amount, Say.wordsForAmountColumn),
    (.date, Say.wordsForDateColumn), (.description, Say.wordsForDescriptionColumn),
    (.balance, Say.wordsForBalanceColumn), (.direction, Say.wordsForDirectionColumn), (.fee, Say.wordsForFeeColumn),
  ]
  private static let links = Say.wordsThatLinkColumns.plainWords
  private static let padding = Say.wordsAroundColumns.plainWords

  static func require(_ text: String) throws -> Names {
    guard let names = names(in: text) else { throw Refusal.unplaced(text) }
    return names
  }

  /// An answer that names columns, in words that `require` takes. A column by itself is the amount's.
  static func clauses(in line: String, titles: [String]) -> String? {
    func isColumn(_ name: String) -> Bool {
      name.count == 1 || Int(name) != nil || titles.contains { $0.plainWords.contains(name.plainWords) }
    }
    if let names = names(in: line) { return names.values.allSatisfy(isColumn) ? line : nil }
    let alone = line.plainWords.filter { !padding.contains($0) }.joined(separator: " ")
    let isPlain = Int(alone) != nil || titles.contains { $0.plainWords == alone.plainWords }
    return !alone.isEmpty && isPlain ? Say.amountIsColumn(name: alone) : nil
  }

  private static func names(in text: String) -> Names? {
    let clauses = text.split { $0 == "," || $0 == ";" }.flatMap { part in
      String(part).plainWords.split(whereSeparator: Say.wordsBetweenColumns.plainWords.contains)
    }
    var names: Names = [:]
    for clause in clauses.map({ $0.filter { !padding.contains($0) } }) where !clause.isEmpty {
      guard let (role, name) = naming(clause) else { return nil }
      names[role] = name
    }
    return names.isEmpty ? nil : names
  }

  /// The role comes first, or else last. Its own words are tried first, since "in" is also a link.
  private static func naming(_ words: [String]) -> (LayoutAnswer.Role, String)? {
    let cuts = words.indices.dropFirst()
    for cut in cuts.reversed() {
      let name = words[cut...].drop(while: links.contains)
      if let role = role(words[..<cut]), !name.isEmpty { return (role, name.joined(separator: " ")) }
    }
    for cut in cuts where links.contains(words[cut]) {
      if let role = role(words[(cut + 1)...]) { return (role, words[..<cut].joined(separator: " ")) }
    }
    return nil
  }

  private static func role(_ words: ArraySlice<String>) -> LayoutAnswer.Role? {
    roles.first { $0.words.split(separator: ",").contains { String($0).plainWords == Array(words) } }?.role
  }
}
