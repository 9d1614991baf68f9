import IntentParser

extension String {
  /// Folded, and without marks.
  var plainWords: [String] { folded.split { !$0.isLetter && !$0.isNumber }.map(String.init) }

  /// The words as a record keeps them. Fold them again to compare them.
  var storedWords: [String] { storedKey.split { !$0.isLetter && !$0.isNumber }.map(String.init) }

  /// The words as a category rule keeps them, with one space between.
  var ruleWords: String { storedWords.joined(separator: " ") }

  /// The words to search for, cut short enough that "taxis" finds "taxi" and "grocery" finds "groceries".
  var searchWords: [String] {
    folded.split { $0 == " " || $0 == "," }.map { word in
      let ending =
        switch word.count {
        case ..<5: 0
        case ..<9: 1
        default: 3
        }
      return String(word.dropLast(ending))
    }
  }

  /// A name that was typed in a hurry gets its capitals; one that has any is left alone.
  var asName: String {
    guard !contains(where: \.isUppercase) else { return self }
    return split(separator: " ").map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined(separator: " ")
  }

  func trimmed(of isPadding: (Character) -> Bool) -> String {
    String(drop(while: isPadding).reversed().drop(while: isPadding).reversed())
  }
}
