import ExpenseActions
import ExpenseModel
import Grammars

extension Voice {
  func passage(_ outcome: SettingOutcome) -> Passage {
    switch outcome {
    case .name(let name): return Passage(Say.nameSet(name: name))
    case .homeCurrency(let currency): return Passage(Say.homeCurrencySet(code: currency.code))
    case .travel(let currency, let end): return Passage(travel(currency, until: end))
    case .backHome: return Passage(Say.backHome)
    case .shortcut(let shortcut): return Passage(Say.shortcutSet(trigger: shortcut.trigger, meaning: shortcut.meaning))
    case .forgot(let shortcut): return Passage(Say.shortcutForgotten(trigger: shortcut.trigger))
    case .shortcuts(let shortcuts):
      let lines =
        shortcuts.isEmpty
        ? [Say.noShortcuts] : shortcuts.map { Say.shortcutSet(trigger: $0.trigger, meaning: $0.meaning) }
      return Passage(said: lines.joined(separator: " "), shown: lines.map { Line($0) })
    case .settings(let preferences, let folder):
      let isAway = context.today <= preferences.travelEnds ?? context.today
      let lines = [
        properName(user) == Say.me ? nil : Say.nameIs(name: properName(user)),
        context.homeCurrency.map { Say.homeCurrencySet(code: $0.code) } ?? Say.homeCurrencyNone,
        preferences.travelCurrency.flatMap { isAway ? travel($0, until: preferences.travelEnds) : nil },
      ].compactMap { $0 }
      return Passage(
        said: lines.joined(separator: " "), shown: (lines + [Say.booksAreIn(folder: folder)]).map { Line($0) })
    }
  }

  func action(_ outcome: SettingOutcome) -> JSON {
    switch outcome {
    case .settings(let preferences, let folder):
      [
        "type": "setting.list", "name": JSON(properName(user)), "currency": JSON(context.homeCurrency?.code),
        "travel_currency": JSON(preferences.travelCurrency?.code), "travel_until": JSON(preferences.travelEnds),
        "home": JSON(folder),
      ]
    case .shortcuts(let shortcuts):
      ["type": "shortcut.list", "shortcuts": .object(shortcuts.map { .init($0.trigger, JSON($0.meaning)) })]
    default: ["type": "setting"]
    }
  }

  private func travel(_ currency: Currency, until end: Day?) -> String {
    end.map { Say.travelSetUntil(code: currency.code, day: weekdayName($0) + " " + date($0)) }
      ?? Say.travelSet(code: currency.code)
  }
}
