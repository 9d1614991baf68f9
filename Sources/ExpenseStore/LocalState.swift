import ExpenseModel

/// What one device remembers between runs. None of it is shared or undone.
package struct LocalState: Equatable, Sendable {
  static let key = "state"

  package var device: Identifier?
  package var user: Identifier?
  package var clock = 0
  /// The currency that the locale last gave, for runs that have no locale, such as those from cron.
  package var localeCurrency: Currency?
  package var openGroup: Identifier?
  /// When the open group was opened or last took an entry, in seconds.
  package var openGroupUsed = 0
  /// The groups that the user has said always take entries while they are open.
  package var lastingGroups: [Identifier] = []
  /// The entries that the user last spoke or corrected, newest last, with when that was.
  package var recent: [Mention] = []

  package struct Mention: Equatable, Sendable {
    package let number: Int
    package let seconds: Int
  }

  init() {}

  init(stored: JSON) {
    device = stored["device"].identifier
    user = stored["user"].identifier
    clock = stored["clock"].int ?? 0
    localeCurrency = stored["locale_currency"].currency
    openGroup = stored["open_group"].identifier
    openGroupUsed = stored["open_group_used"].int ?? 0
    lastingGroups = stored["lasting_groups"].elements.compactMap(\.identifier)
    recent = stored["recent"].elements.map { Mention(number: $0[0].int ?? 0, seconds: $0[1].int ?? 0) }
  }

  var stored: JSON {
    [
      "device": JSON(device), "user": JSON(user), "clock": JSON(clock), "open_group": JSON(openGroup),
      "locale_currency": JSON(localeCurrency?.code), "lasting_groups": .array(lastingGroups.map { JSON($0) }),
      "open_group_used": JSON(openGroupUsed), "recent": .array(recent.map { [JSON($0.number), JSON($0.seconds)] }),
    ]
  }

  package mutating func mention(_ number: Int, at moment: Moment) {
    recent = recent.filter { $0.number != number }.suffix(11) + [Mention(number: number, seconds: moment.seconds)]
  }
}
