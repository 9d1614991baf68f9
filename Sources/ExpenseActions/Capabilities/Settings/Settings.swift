import ExpenseModel
import ExpenseStore
import IntentParser

/// The user's name, currencies and shortcuts.
struct Settings: Capability {
  let turn: Turn

  static func access(for intent: SettingIntent) -> Access {
    switch intent.action {
    case .show, .shortcuts: .reads
    case .name, .currency, .travel, .home, .shortcut, .forget, .taxYear, .payTo: .changes
    }
  }

  func run(_ intent: SettingIntent) throws -> Step {
    if let leftover = intent.leftover, Self.access(for: intent) != .reads { throw Refusal.unplaced(leftover) }
    if intent.action == .name, let name = intent.name, try !Reseating(turn: turn).claims(to: name).isEmpty {
      return .handOver(.sync(SyncIntent(claiming: name)))
    }
    return .done(.setting(try outcome(of: intent)))
  }

  private func outcome(of intent: SettingIntent) throws -> SettingOutcome {
    let name = intent.name ?? ""
    switch intent.action {
    case .name:
      try Enrolment(turn: turn).rename(turn.user, to: name)
      return .name(name.asName)
    case .currency:
      let currency = try currency(of: intent)
      try changePreferences { $0.homeCurrency = currency }
      return .homeCurrency(currency)
    case .travel:
      let currency = try currency(of: intent)
      let end = try intent.until.map { try turn.days.day($0, .ahead) }
      try travel(with: currency, until: end)
      return .travel(currency, until: end)
    case .taxYear:
      guard var spoken = intent.start else { throw turn.speech.notUnderstood }
      spoken.day = spoken.day ?? 1
      let start = try turn.days.day(spoken, .back)
      try changePreferences { $0.taxYearStart = start }
      return .taxYear(start)
    case .payTo:
      let person = try turn.names.person(intent.person ?? .me)
      let payTo = try intent.meaning.map(PayTo.checked)
      try Enrolment(turn: turn).change(person) { $0.payTo = payTo }
      return .payTo(person, payTo)
    case .home:
      try travel(with: nil, until: nil)
      return .backHome
    case .shortcut: return .shortcut(try addShortcut(name, meaning: intent.meaning ?? ""))
    case .forget: return .forgot(try forgetShortcut(name))
    case .show: return .settings(try turn.books.preferences(), folder: turn.surroundings.home)
    case .shortcuts: return .shortcuts(try turn.books.all(Shortcut.self))
    }
  }

  private func currency(of intent: SettingIntent) throws -> Currency {
    try turn.currencies.named(intent.currency) ?? turn.currencies.namedOrHome()
  }

  private func travel(with currency: Currency?, until end: Day?) throws {
    try changePreferences { preferences in
      preferences.travelCurrency = currency
      preferences.travelEnds = end
    }
  }

  private func changePreferences(_ change: (inout Preferences) -> Void) throws {
    var preferences = try turn.books.preferences()
    change(&preferences)
    try turn.perform(.setPreferences(preferences))
  }

  private func addShortcut(_ name: String, meaning: String) throws -> Shortcut {
    let trigger = try existingShortcut(named: name)?.trigger ?? name.storedKey
    let unquoted = meaning.filter { !"\"“”".contains($0) }
    let shortcut = Shortcut(id: Identifier(naming: "shortcut " + trigger), trigger: trigger, meaning: unquoted)
    try turn.perform(.setShortcut(shortcut))
    return shortcut
  }

  private func existingShortcut(named name: String) throws -> Shortcut? {
    try turn.books.all(Shortcut.self).called(name) { [$0.trigger] }.first
  }

  private func forgetShortcut(_ name: String) throws -> Shortcut {
    guard let shortcut = try existingShortcut(named: name) else {
      throw Refusal.noSuchShortcut(name)
    }
    try turn.perform(.removeShortcut(shortcut))
    return shortcut
  }
}
