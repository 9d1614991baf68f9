import ExpenseModel
import ExpenseStore
import IntentParser

/// Categories, the rules that file entries under them, and the user's ratings of places.
struct Filing: Capability {
  let turn: Turn

  static func access(for intent: FilingIntent) -> Access {
    switch intent.action {
    case .rules, .categories, .ratings: .reads
    case .rule, .forget, .add, .rename, .merge, .rate: .changes
    }
  }

  func run(_ intent: FilingIntent) throws -> Step {
    let name = intent.name ?? ""
    let title = intent.title ?? ""
    let outcome: FilingOutcome =
      switch intent.action {
      case .rule: try addRule(filing: name, under: title)
      case .forget: try forgetRule(for: name)
      case .rules: .rules(try turn.books.all(CategoryRule.self).sorted { $0.words < $1.words })
      case .add: try addCategory(name)
      case .rename: try move(name, to: title, mustExist: false)
      case .merge: try move(name, to: title, mustExist: true)
      case .categories: .categories(try turn.categories.all())
      case .rate: .rated(try Ratings(turn: turn).rate(intent.name, stars: intent.stars), isAside: false)
      case .ratings: .ratings(try Ratings(turn: turn).bestFirst(of: intent.name))
      }
    return .done(.filing(outcome))
  }

  private func addRule(filing words: String, under name: String) throws -> FilingOutcome {
    let keeping = CategoryKeeping(turn: turn)
    let rule = try keeping.file(words, under: keeping.categoryOrNew(named: name))
    var filter = EntryFilter()
    filter.topics = [Coverage(words: words.plainWords.map { [$0] }, categories: [])]
    // A longer rule may still send some of these elsewhere.
    let fitting = try turn.books.entries(filter, .oldestFirst).filter { entry in
      try entry.kind != .transfer && entry.parts.isEmpty
        && turn.categories.category(for: entry.description, guess: nil) == rule.category
    }
    return .rule(rule, refiled: try refile(fitting, under: rule.category), isLearnt: false)
  }

  private func forgetRule(for words: String) throws -> FilingOutcome {
    guard let rule = try turn.categories.rule(of: words) else {
      throw Refusal.noSuchRule(words)
    }
    try turn.perform(.removeCategoryRule(rule))
    return .forgotten(rule)
  }

  private func addCategory(_ name: String) throws -> FilingOutcome {
    guard try category(calledExactly: name) == nil else { throw Refusal.nameTaken(name) }
    return .added(try CategoryKeeping(turn: turn).add(name))
  }

  private func move(_ name: String, to title: String, mustExist: Bool) throws -> FilingOutcome {
    guard let old = try turn.categories.named(name) else { throw Refusal.unknownCategory(name) }
    var existing = try category(calledExactly: title)
    if mustExist, existing == nil {
      guard let near = try turn.categories.named(title) else { throw Refusal.unknownCategory(title) }
      existing = near
    }
    guard existing != old else { throw Refusal.nameTaken(old) }
    let new = existing ?? title.lowercased()
    var retired = Category(name: old)
    retired.successor = new
    try turn.perform(.setCategory(retired))
    if existing == nil { try turn.perform(.setCategory(Category(name: new))) }
    var filter = EntryFilter()
    filter.category = old
    let filed = try turn.books.entries(filter, .oldestFirst)
    for entry in filed {
      var moved = entry
      if entry.category?.folded == old.folded { moved.category = new }
      for index in entry.parts.indices where entry.parts[index].category == old { moved.parts[index].category = new }
      try turn.perform(.revise(entry, to: moved))
    }
    return .moved(from: old, to: new, refiled: filed.count, isMerge: existing != nil)
  }

  private func category(calledExactly name: String) throws -> String? {
    try turn.categories.all().first { $0.folded == name.folded }
  }

  /// Returns how many were not there already.
  private func refile(_ entries: [Entry], under category: String) throws -> Int {
    let elsewhere = entries.filter { $0.category != category }
    for old in elsewhere {
      var new = old
      new.category = category
      try turn.perform(.revise(old, to: new))
    }
    return elsewhere.count
  }
}
