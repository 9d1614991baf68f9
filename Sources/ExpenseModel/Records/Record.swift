/// Something that the books keep. It is stored as named fields, and each field merges on its own between devices.
///
/// Kinds and field names are part of the stored format: add to them, never rename them.
package protocol Record: Sendable {
  static var kind: String { get }
  var id: Identifier { get }
  /// The group that the record belongs to for ever, or nil for a personal one.
  var scope: Identifier? { get }
  /// An object with every field, null where unset.
  var fields: JSON { get }
  /// Fails when the fields do not make a sound record.
  init?(id: Identifier, scope: Identifier?, fields: JSON)
}

extension Money {
  package var stored: JSON { [JSON(minor), JSON(currency.code)] }

  package init?(stored: JSON) {
    guard let minor = stored[0].int, minor.magnitude < Money.limit, let currency = stored[1].currency else {
      return nil
    }
    self.init(minor, currency)
  }
}
