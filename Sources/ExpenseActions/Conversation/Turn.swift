import ExpenseModel
import ExpenseStore
import IntentParser

/// All that a capability may touch: what resolvers see, and the gate.
final class Turn: TurnContext {
  /// What came before, which a phrase may build on.
  struct Earlier {
    /// The last question that was answered, if this phrase refers back to it.
    var topic: Intent?
    /// What the exchange just before this turn brought.
    var syncReport = SyncReport()
    /// What the turn just before this one came to, if it was in this conversation.
    var outcome: Outcome?
    /// The books could not be opened, and empty ones stand in for them.
    var areBooksDamaged = false
  }

  let earlier: Earlier
  /// The books knew nobody but the user when the turn began.
  let knewNobody: Bool
  private let gate: Gate

  init(_ context: TurnContext, gate: Gate, earlier: Earlier = Earlier()) throws {
    self.gate = gate
    self.earlier = earlier
    knewNobody = try context.roster.people.count <= 1
    super.init(
      books: context.books, surroundings: context.surroundings, parser: context.parser, speech: context.speech,
      answers: context.answers)
  }

  /// Changes the books, if the gate allows it. A question or a refusal later in the turn takes it back.
  @discardableResult
  func perform(_ action: Action) throws -> Effect { try gate.perform(action) }

  /// Runs `work` to see what it comes to, and takes back whatever it performed.
  func rehearse<Value>(_ work: () throws -> Value) throws -> Value { try gate.attempt(keeping: false, work) }

  /// Runs `work`, and takes back whatever it performed if it throws.
  func allOrNothing<Value>(_ work: () throws -> Value) throws -> Value { try gate.attempt(keeping: true, work) }

  /// The same turn, for a phrase that a file holds.
  func saying(_ speech: Speech) throws -> Turn {
    let context = TurnContext(
      books: books, surroundings: surroundings, parser: parser, speech: speech, answers: Answers())
    return try Turn(context, gate: gate)
  }

  /// The group that a shared folder holds; nil if it holds one person's whole books.
  func group(offeredBy invitation: Invitation) throws -> SharedGroup? { try gate.group(offeredBy: invitation) }
}
