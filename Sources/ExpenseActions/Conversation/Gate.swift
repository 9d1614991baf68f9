import ExpenseModel
import ExpenseStore
import IntentParser

/// The one way from a capability to the ledger. It lets nothing through for a phrase that only asks, plans or denies,
/// that was not wholly understood, or whose intent said that it would only read. Nor can a speaker overstep.
struct Gate {
  private let ledger: Ledger
  private let access: Access
  private let speaker: Speaker
  /// Why nothing may pass: a refusal, or a question whose answer would let it.
  private var objection: (any Error)?
  /// Gives the entries of a line in the inbox the identifiers that any other device would.
  private var naming: ((Entry) throws -> Entry)?

  /// For work that no phrase asked for, or that an answer did.
  init(_ ledger: Ledger, access: Access, speaker: Speaker = .user) {
    self.ledger = ledger
    self.access = access
    self.speaker = speaker
  }

  init(_ ledger: Ledger, access: Access, for request: Request, books: BooksReader) {
    let speech = request.speech
    self.init(ledger, access: access, speaker: speech.speaker)
    objection = speaker.refusal(of: request.intent) ?? Self.objection(to: request, access: access)
    guard let line = speech.inboxLine else { return }
    naming = { spoken in
      var entry = spoken
      entry.id = try books.entryIDs(of: line.id).next
      return entry
    }
  }

  /// The reading to act on. Of those that tie, one that writes nothing wins.
  static func reading(toActOn interpretation: Interpretation) -> Reading {
    let tied = [interpretation.best] + interpretation.ties
    return tied.first { $0.mood != nil || $0.intent.job.access == .reads } ?? interpretation.best
  }

  /// Stops a request that could perform nothing, before it asks the user for details in vain.
  func admit() throws {
    if let objection { throw objection }
  }

  func perform(_ action: Action) throws -> Effect {
    try admit()
    guard access.allows(action) else { throw Refusal.notACommand }
    if let refusal = speaker.refusal(of: action) { throw refusal }
    guard case .record(let entry) = action, let naming else { return try ledger.perform(action) }
    return try ledger.perform(speaker == .inbox ? .takeLine(naming(entry)) : .record(naming(entry)))
  }

  func attempt<Value>(keeping: Bool, _ work: () throws -> Value) throws -> Value {
    try ledger.attempt(keeping: keeping, work)
  }

  func group(offeredBy invitation: Invitation) throws -> SharedGroup? {
    try admit()
    guard access == .syncs else { throw Refusal.notACommand }
    return try ledger.group(offeredBy: invitation)
  }

  private static func objection(to request: Request, access: Access) -> (any Error)? {
    let speech = request.speech
    if speech.inboxLine != nil, !request.intent.onlyRecords, !request.dropsInboxLine {
      return Refusal.inbox(.onlyRecords)
    }
    guard access != .reads else { return nil }
    if let mood = speech.mood { return refusal(of: request.intent, in: mood) }
    guard access.takesLock else { return nil }
    let details = request.intent.details
    if isDeclined(request.intent) { return speech.notUnderstood }
    guard let stray = speech.strays.first else { return nil }
    if let word = speech.strays.first(where: { $0.amount == nil }) { return Refusal.unplaced(word.text) }
    guard details.count == 1, let amount = details[0].amount else { return Refusal.unplaced(stray.text) }
    return whichAmount(of: [amount] + speech.strays.compactMap(\.amount), in: speech.firstLine)
  }

  /// A plain edit with no amount asks for itself what its words mean.
  private static func isDeclined(_ intent: Intent) -> Bool {
    if case .edit(let edit) = intent, edit.details.amount == nil, edit.details.date == nil,
      edit.isExplicit || edit.action != .correct
    {
      return false
    }
    return intent.details.contains { $0.certainty == .none }
  }

  /// Advice on how to say an expense would be out of place for a command that names no money.
  private static func refusal(of intent: Intent, in mood: Mood) -> Refusal {
    guard mood == .plan || mood == .denial else { return .notAnEntry(mood) }
    return switch intent {
    case .record: .notAnEntry(mood)
    case .edit(let edit) where edit.action == .correct: .notAnEntry(mood)
    default: intent.details.contains { $0.amount != nil } ? .notAnEntry(mood) : .notACommand
    }
  }

  private static func whichAmount(of amounts: [SpokenAmount], in line: String) -> Prompt {
    func position(_ amount: SpokenAmount) -> String.Index {
      line.firstRange(of: amount.text)?.lowerBound ?? line.endIndex
    }
    let inOrder = amounts.sorted { position($0) < position($1) }
    let options = inOrder.map { amount in
      Prompt.Option(.listed) { request in
        request.intent.details[0].amount = amount
        request.speech.strays = []
      }
    }
    return Prompt(.whichAmount(inOrder.map(\.text)), options: options)
  }
}
