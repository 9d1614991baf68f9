import ExpenseModel
import ExpenseStore

/// Says whether the books have seen a file's row, and under which identifier it is or would be stored.
struct RowFates {
  private let books: BooksReader
  private let salt: UInt64
  /// That of the user's other identifier, which rows had before the sharing of everything began or ended.
  private let formerSalt: UInt64

  /// Two people's statements may hold the very same row, and may meet in a shared group. So the rows of a file that
  /// is the user's `own` have identifiers that are too. They are the same on two devices only if those share
  /// everything: a row that is personal on one could not otherwise arrive there in a group.
  init(_ context: TurnContext, isOwn: Bool) throws {
    books = context.books
    // The top bits say what kind of identifier it is, and must stay.
    let variantBits: UInt64 = 2
    let everywhere = isOwn ? try context.user.low >> variantBits : 0
    let here = isOwn ? try (books.local.user ?? context.user).low >> variantBits : 0
    let sharesEverything = try here != everywhere && books.sharedFolders().contains { $0.group == nil }
    (salt, formerSalt) = sharesEverything ? (everywhere, here) : (here, everywhere)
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
