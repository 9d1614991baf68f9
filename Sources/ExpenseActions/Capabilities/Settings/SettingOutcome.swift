import ExpenseModel

package enum SettingOutcome: Sendable {
  case name(String)
  case homeCurrency(Currency)
  case travel(Currency, until: Day?)
  case backHome
  case taxYear(Day)
  case shortcut(Shortcut)
  case forgot(Shortcut)
  case settings(Preferences, folder: String)
  case shortcuts([Shortcut])
}
