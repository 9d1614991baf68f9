extension Meaning {
  /// A day as it was said. Which day that is depends on today and on the locale, and it may not exist.
  public struct Day: Sendable, Equatable {
    /// A length of time that days are counted in.
    public struct Unit: Sendable, Hashable, CustomStringConvertible {
      /// "yesterday", "3 days ago"
      public static let day = Unit(.day)
      /// "a week ago"
      public static let week = Unit(.week)
      /// "last weekend"
      public static let weekend = Unit(.weekend)
      /// "a fortnight ago"
      public static let fortnight = Unit(.fortnight)
      /// "two months ago"
      public static let month = Unit(.month)
      /// "last quarter"
      public static let quarter = Unit(.quarter)
      /// "a year ago"
      public static let year = Unit(.year)

      /// The name of the static member.
      public let description: String

      init(_ unit: TimeUnit) { description = unit.rawValue }
    }

    /// The words as typed.
    public let text: String
    /// The year, in full.
    public let year: Int?
    /// January is 1.
    public let month: Int?
    /// The day of the month.
    public let dayOfMonth: Int?
    /// Monday is 1.
    public let weekday: Int?
    /// The two numbers of "3/2", in the order written.
    public let figures: [Int]
    /// How many of `unit` from today, so that yesterday is -1.
    public let offset: Int?
    /// What `offset` counts.
    public let unit: Unit
    /// It was said to be before today, as "last Friday" is.
    public let isPast: Bool
    /// It was said to be after today, as "next Friday" is.
    public let isFuture: Bool

    init(_ date: SpokenDate) {
      text = date.text
      year = date.year
      month = date.month
      dayOfMonth = date.day
      weekday = date.weekday
      figures = date.figures
      offset = date.offset
      unit = Unit(date.unit)
      let distance = date.offset ?? 0
      isPast = date.relation == .past || distance < 0
      isFuture = date.relation == .future || distance > 0
    }
  }
}
