extension Meaning {
  /// An amount of money, with any arithmetic in it worked out.
  public struct Amount: Sendable, Equatable {
    /// The words as typed.
    public let text: String
    /// The value in a currency with cents: 12.5 for "twelve fifty", 1200 for "1,200", 13.5 for "3x4.50".
    ///
    /// It is nil if there is no exact one, as for a third of 10, or a number too large to hold.
    public let value: Number?
    /// What the same words may mean in other currencies: 1250 for "twelve fifty", 1.2 for "1,200".
    public let otherValue: Number?
    /// The ISO codes that its currency may have: one for "euros", several for "kr", none if none was spoken.
    public let currencies: [String]

    init(_ amount: SpokenAmount) {
      text = amount.text
      value = Number(amount.sum, isUsual: true)
      let other = Number(amount.sum, isUsual: false)
      otherValue = other == value ? nil : other
      currencies = amount.currencies.flatMap(\.codes).uniqued
    }
  }
}
