import ExpenseModel
import ExpenseStore

/// Turns that are given as values. They never ask, and leave any open question open.
extension Conversation {
  /// Carries out instructions in order, as one turn: all or none of them, and one step for undo.
  ///
  ///     let reply = conversation.perform([.transfer(twenty, from: "Anna", to: "me", on: day)])
  public func perform(_ instructions: [Instruction]) -> Reply {
    typedTurn(.changes) { turn in try instructions.flatMap(Instructed(turn: turn).carryOut) }
  }

  /// Takes back the last turn that changed the books, spoken or not.
  public func undo() -> Reply {
    typedTurn(.changesOutsideUndo) { try Talk(turn: $0).reverse(steps: 1, isRedo: false) }
  }

  /// Takes back the last undo.
  public func redo() -> Reply {
    typedTurn(.changesOutsideUndo) { try Talk(turn: $0).reverse(steps: 1, isRedo: true) }
  }

  /// Who owes whom, in one group or everywhere.
  public func balance(in group: String? = nil) -> Reply {
    typedTurn(.reads) { turn in
      let group = try Instructed(turn: turn).group(group)
      return [.balance(.balance(try turn.debts.balance(in: group)))]
    }
  }

  /// The entries from one day to another, both included, oldest first. With neither, it is all of them.
  public func entries(from first: Day? = nil, to last: Day? = nil) -> Reply {
    typedTurn(.reads) { turn in
      if let first, let last, last < first { throw Refusal.backwardPeriod(first, last) }
      var filter = EntryFilter()
      filter.period = Period(from: first, to: last)
      let entries = try turn.books.entries(filter, .oldestFirst)
      return [.report(.list(Scope(period: filter.period), entries, of: entries.count))]
    }
  }

  private func typedTurn(_ access: Access, _ work: (Turn) throws -> [Outcome]) -> Reply {
    let reply = afterCatchingUp { runner.reply(access, to: work) }
    if reply.status == .done, access.makesOwnChanges, !surroundings.isDryRun { passOnChanges() }
    return addingNotices(to: reply)
  }
}
