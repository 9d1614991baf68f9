import ExpenseActions
import ExpenseModel
import Grammars

/// What is said of settings and shortcuts.
struct SettingText {
  let voice: Voice

  func passage(_ outcome: SettingOutcome) -> Passage {
    switch outcome {
    case .name(let name): Passage(Say.nameSet(name: name))
    case .homeCurrency(let currency): Passage(Say.homeCurrencySet(code: currency.code))
    case .travel(let currency, let end): Passage(travel(currency, until: end))
    case .taxYear(let start):
      Passage(Say.taxYearSet(day: voice.date(Day(year: voice.today.year, month: start.month, clamping: start.day))))
    case .payTo(let person, let details?): Passage(Say.payToSet(person: voice.name(person), details: details))
    case .payTo(let person, nil): Passage(Say.payToForgotten(person: voice.name(person)))
    case .backHome: Passage(Say.backHome)
    case .shortcut(let shortcut): Passage(meaning(shortcut))
    case .forgot(let shortcut): Passage(Say.shortcutForgotten(trigger: shortcut.trigger))
    case .shortcuts(let all): all.isEmpty ? Passage(Say.noShortcuts) : Passage(lines: all.map { Line(meaning($0)) })
    case .settings(let preferences, let folder): settings(preferences, folder: folder)
    }
  }

  private func meaning(_ shortcut: Shortcut) -> String {
    Say.shortcutSet(trigger: shortcut.trigger, meaning: shortcut.meaning)
  }

  private func settings(_ preferences: Preferences, folder: String) -> Passage {
    var sentences: [String] = []
    if case let name = voice.properName(voice.user), name != Say.me { sentences.append(Say.nameIs(name: name)) }
    sentences.append(voice.context.homeCurrency.map { Say.homeCurrencySet(code: $0.code) } ?? Say.homeCurrencyNone)
    let hasReturned = preferences.travelEnds.map { $0 < voice.today } ?? false
    if let currency = preferences.travelCurrency, !hasReturned {
      sentences.append(travel(currency, until: preferences.travelEnds))
    }
    let shown = sentences + [Say.booksAreIn(folder: folder)]
    return Passage(said: sentences.joined(separator: " "), shown: shown.map { Line($0) })
  }

  private func travel(_ currency: Currency, until end: Day?) -> String {
    guard let end else { return Say.travelSet(code: currency.code) }
    return Say.travelSetUntil(code: currency.code, day: voice.weekdayName(end) + " " + voice.date(end))
  }
}
