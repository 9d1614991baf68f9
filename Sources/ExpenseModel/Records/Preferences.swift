/// The user's settings. There is one such record.
package struct Preferences: Record, Hashable {
  package static let kind = "preferences"
  package let id = Identifier(naming: Self.kind)
  package var homeCurrency: Currency?
  /// The currency that the user is spending for now, on a trip for instance.
  package var travelCurrency: Currency?
  package var travelEnds: Day?
  /// The first day of any one tax year, if the user has named it.
  package var taxYearStart: Day?

  package init() {}

  package var scope: Identifier? { nil }

  package var fields: JSON {
    [
      "home": JSON(homeCurrency?.code), "travel": JSON(travelCurrency?.code), "travel_ends": JSON(travelEnds),
      "tax_year": JSON(taxYearStart),
    ]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    homeCurrency = fields["home"].currency
    travelCurrency = fields["travel"].currency
    travelEnds = fields["travel_ends"].day
    taxYearStart = fields["tax_year"].day
  }
}

/// A word of the user's own that stands for a whole phrase.
package struct Shortcut: Record, Hashable {
  package static let kind = "shortcut"
  package let id: Identifier
  package var trigger: String
  package var meaning: String

  package init(id: Identifier, trigger: String, meaning: String) {
    self.id = id
    self.trigger = trigger
    self.meaning = meaning
  }

  package var scope: Identifier? { nil }
  package var fields: JSON { ["trigger": JSON(trigger), "meaning": JSON(meaning)] }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let trigger = fields["trigger"].string, let meaning = fields["meaning"].string else { return nil }
    self.init(id: id, trigger: trigger, meaning: meaning)
  }
}
