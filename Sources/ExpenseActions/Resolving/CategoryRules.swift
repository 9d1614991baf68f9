import ExpenseModel

/// The user's rules for filing, looked up by a description's words, so that their number does not matter.
struct CategoryRules {
  private var byFirstWord: [Substring: [(words: [Substring], rule: CategoryRule)]] = [:]

  init(_ rules: [CategoryRule]) {
    for rule in rules {
      let words = rule.words.folded.split(separator: " ")
      if let first = words.first { byFirstWord[first, default: []].append((words, rule)) }
    }
  }

  func longest(in description: String) -> CategoryRule? {
    guard !byFirstWord.isEmpty else { return nil }
    let words = description.ruleWords.folded.split(separator: " ")
    let fitting = words.indices.flatMap { start in
      byFirstWord[words[start], default: []].filter { words[start...].starts(with: $0.words) }.map(\.rule)
    }
    return fitting.max { ($0.words.count, $1.id) < ($1.words.count, $0.id) }
  }
}
