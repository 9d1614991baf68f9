import ExpenseActions
import ExpenseModel

/// The fields of settings and shortcuts.
struct SettingJSON {
  let terms: JSONTerms
  let homeCurrency: Currency?

  func fields(of outcome: SettingOutcome) -> JSON {
    switch outcome {
    case .name, .homeCurrency, .travel, .backHome, .shortcut, .forgot, .taxYear, .payTo: [:]
    case .shortcuts(let shortcuts):
      ["shortcuts": .object(shortcuts.map { JSON.Member($0.trigger, .string($0.meaning)) })]
    case .settings(let preferences, let folder):
      [
        "name": terms.person(terms.roster.user),
        "currency": JSON(currency: homeCurrency),
        "travel_currency": JSON(currency: preferences.travelCurrency),
        "travel_until": JSON(preferences.travelEnds),
        "home": .string(folder),
      ]
    }
  }
}
