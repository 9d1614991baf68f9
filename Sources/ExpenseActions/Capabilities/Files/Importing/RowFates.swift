import ExpenseModel
import ExpenseStore

/// Says whether the books have seen a file's row, and under which identifier it is or would be stored.
struct RowFates {
  private let books: BooksReader
  private let salt: UInt64
  /// The first release went by this device's own identifier for the user, and not by the one that all theirs share.
  private let formerSalt: UInt64

  /// Two people's statements may hold the very same row, and may meet in a shared group. So the rows of a file that
  /// is the user's `own` have identifiers that are too.
  init(_ context: TurnContext, isOwn: Bool) throws {
    books = context.books
    // The top bits say what kind of identifier it is, and must stay.
    let variantBits: UInt64 = 2
    salt = isOwn ? try context.user.low >> variantBits : 0
    formerSalt = isOwn ? try (books.local.user ?? context.user).low >> variantBits : 0
  }

  func look(up fingerprint: Identifier) throws -> (id: Identifier, isKnown: Bool) {
    if formerSalt != salt, case let former = try look(up: fingerprint, salt: formerSalt), former.isKnown {
      return former
    }
    return try look(up: fingerprint, salt: salt)
  }

  /// A row whose import was undone comes back under the next identifier.
  private func look(up fingerprint: Identifier, salt: UInt64) throws -> (id: Identifier, isKnown: Bool) {
    var id = Identifier(high: fingerprint.high, low: fingerprint.low ^ salt)
    var fate = try books.fate(of: id)
    while fate == .undone {
      id = Self.next(after: id, "again")
      fate = try books.fate(of: id)
    }
    return (id, fate == .known)
  }

  /// The entry that a known row made, or was matched with.
  func entryID(of id: Identifier) throws -> Identifier { try books.record(MatchedRow.self, id)?.entry ?? id }

  /// It keeps the leading bits, which place a row beside its neighbours in the books' indexes.
  static func next(after id: Identifier, _ reason: String) -> Identifier {
    Identifier(high: id.high, low: Identifier(naming: reason, within: id).low)
  }
}
