import ExpenseModel
import ExpenseStore
import IntentParser

package enum SettingOutcome: Sendable {
  case name(String)
  case homeCurrency(Currency)
  case travel(Currency, until: Day?)
  case backHome
  case shortcut(Shortcut)
  case forgot(Shortcut)
  case settings(Preferences, folder: String)
  case shortcuts([Shortcut])
}

extension Desk {
  func change(_ intent: SettingIntent) throws -> SettingOutcome {
    if let leftover = intent.leftover, !request.intent.isReadOnly { throw Refusal.unplaced(leftover) }
    var preferences = try books.preferences()
    switch intent.action {
    case .name:
      try rename(user, to: intent.name ?? "")
      return .name((intent.name ?? "").asName)
    case .currency:
      let currency = try currencyOrHome([intent.currency].compactMap { $0 })
      preferences.homeCurrency = currency
      try books.save(preferences)
      return .homeCurrency(currency)
    case .travel:
      let currency = try currencyOrHome([intent.currency].compactMap { $0 })
      (preferences.travelCurrency, preferences.travelEnds) = (currency, try intent.until.map { try day($0, .ahead) })
      try books.save(preferences)
      return .travel(currency, until: preferences.travelEnds)
    case .home:
      (preferences.travelCurrency, preferences.travelEnds) = (nil, nil)
      try books.save(preferences)
      return .backHome
    case .shortcut:
      let trigger = (intent.name ?? "").folded
      let meaning = String((intent.meaning ?? "").filter { !"\"“”".contains($0) })
      let shortcut = Shortcut(id: Identifier(naming: "shortcut " + trigger), trigger: trigger, meaning: meaning)
      try books.save(shortcut)
      return .shortcut(shortcut)
    case .forget:
      guard let shortcut = try books.all(Shortcut.self).first(where: { $0.trigger == intent.name?.folded }) else {
        throw Refusal.noSuchShortcut(intent.name ?? "")
      }
      try books.delete(shortcut)
      return .forgot(shortcut)
    case .show: return .settings(preferences, folder: surroundings.home)
    case .shortcuts: return .shortcuts(try books.all(Shortcut.self))
    }
  }
}

extension [Shortcut] {
  /// The line with a shortcut spelled out. One counts as the first or second word, so "the usual" works too.
  func expanding(_ line: String) -> String? {
    guard !isEmpty else { return nil }
    let words = line.split(whereSeparator: \.isWhitespace)
    let bare = words.map { $0.folded.filter { !",.!".contains($0) } }
    for shortcut in sorted(by: { $0.trigger.count > $1.trigger.count }) {
      let trigger = shortcut.trigger.split(separator: " ").map(String.init)
      guard let start = (0...1).first(where: { bare.dropFirst($0).starts(with: trigger) }) else { continue }
      return (words[..<start] + [shortcut.meaning[...]] + words[(start + trigger.count)...]).joined(separator: " ")
    }
    return nil
  }
}
