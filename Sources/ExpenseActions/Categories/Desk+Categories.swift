import ExpenseModel
import ExpenseStore
import IntentParser

package enum FilingOutcome: Sendable {
  /// `isLearnt` when it came from a correction.
  case rule(CategoryRule, refiled: Int, isLearnt: Bool)
  case forgotten(CategoryRule)
  case rules([CategoryRule])
  case added(String)
  case moved(from: String, to: String, refiled: Int, isMerge: Bool)
  case categories([String])
  case rated(Rating, isAside: Bool)
  case ratings([Rating])
}

extension Desk {
  func perform(_ intent: FilingIntent) throws -> FilingOutcome {
    let (name, title) = (intent.name ?? "", intent.title ?? "")
    switch intent.action {
    case .rule:
      let rule = try file(name, under: ensureCategory(title))
      var filter = EntryFilter()
      filter.topics = [Coverage(words: Words(name).all.map { [$0] }, categories: [])]
      let refiled = try refile(filter, under: rule.category) {
        try $0.kind != .transfer && category(for: $0.description, guess: nil) == rule.category
      }
      return .rule(rule, refiled: refiled, isLearnt: false)
    case .forget:
      guard let rule = try books.all(CategoryRule.self).first(where: { $0.words == name.ruleWords }) else {
        throw Refusal.noSuchRule(name)
      }
      try books.delete(rule)
      return .forgotten(rule)
    case .rules: return .rules(try books.all(CategoryRule.self).sorted { $0.words < $1.words })
    case .add:
      guard try !categories().contains(where: { $0.folded == name.folded }) else { throw Refusal.nameTaken(name) }
      try books.save(Category(name: name.lowercased()))
      return .added(name.lowercased())
    case .rename, .merge: return try move(name, to: title, mustExist: intent.action == .merge)
    case .categories: return .categories(try categories())
    case .rate: return .rated(try rate(intent.name, stars: intent.stars), isAside: false)
    case .ratings: return .ratings(try ratings(of: intent.name))
    }
  }

  /// The category that some words name, which is added if there is none.
  func ensureCategory(_ words: String) throws -> String {
    if let known = try category(named: words) { return known }
    let meant = parser.categories(namedBy: words)
    if meant.count == 1, let known = try category(named: meant[0]) { return known }
    try books.save(Category(name: words.lowercased()))
    return words.lowercased()
  }

  func file(_ words: String, under category: String) throws -> CategoryRule {
    let rule = CategoryRule(words: words.ruleWords, title: words, category: category)
    guard !rule.words.isEmpty else { throw Refusal.notUnderstood(request.lines[0]) }
    try books.save(rule)
    return rule
  }

  private func move(_ name: String, to title: String, mustExist: Bool) throws -> FilingOutcome {
    guard let old = try category(named: name) else { throw Refusal.unknownCategory(name) }
    let existing = try categories().first { $0.folded == title.folded } ?? (mustExist ? category(named: title) : nil)
    guard existing != nil || !mustExist else { throw Refusal.unknownCategory(title) }
    guard existing != old else { throw Refusal.nameTaken(old) }
    let new = existing ?? title.lowercased()
    var retired = Category(name: old)
    retired.successor = new
    try books.save(retired)
    if existing == nil { try books.save(Category(name: new)) }
    var filter = EntryFilter()
    filter.category = old
    return .moved(from: old, to: new, refiled: try refile(filter, under: new) { _ in true }, isMerge: existing != nil)
  }

  private func refile(_ filter: EntryFilter, under category: String, where fits: (Entry) throws -> Bool) throws -> Int {
    let entries = try books.entries(filter, .oldestFirst).filter { try $0.category != category && fits($0) }
    for old in entries {
      var new = old
      new.category = category
      try books.replace(old, with: &new)
    }
    return entries.count
  }
}

extension String {
  /// The words as a rule keeps them: folded, with one space between.
  var ruleWords: String { Words(self).all.joined(separator: " ") }
}
