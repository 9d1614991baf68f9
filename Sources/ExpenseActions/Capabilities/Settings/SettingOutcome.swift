import ExpenseModel

package enum SettingOutcome: Sendable {
  case name(String)
  case homeCurrency(Currency)
  case travel(Currency, until: Day?)
  case backHome
  case taxYear(Day)
  /// Nil when it was forgotten.
  case payTo(Identifier, String?)
  case shortcut(Shortcut)
  case forgot(Shortcut)
  case settings(Preferences, folder: String)
  case shortcuts([Shortcut])
}
