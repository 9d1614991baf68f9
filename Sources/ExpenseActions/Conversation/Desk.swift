import ExpenseModel
import ExpenseStore
import IntentParser

/// Everything that one request is carried out with. Each capability extends it in its own folder.
struct Desk {
  let books: Books
  let surroundings: Surroundings
  let parser: PhraseParser
  let request: Request
  /// The request that this one may refer back to, as "log that" does.
  let topic: Intent?
  /// The books knew nobody but the user when the turn began.
  let knewNobody: Bool

  var today: Day { request.day }
  var roster: Roster { get throws { try books.roster() } }
  var user: Identifier { get throws { try roster.user } }

  func perform() throws -> [Outcome] {
    if !request.intent.isReadOnly { try checkEveryWordIsPlaced() }
    return try request.suppliedRates.map { .rate(.set(try store($0), isAnswer: true)) } + dispatch()
  }

  private func dispatch() throws -> [Outcome] {
    switch request.intent {
    case .record(let intent): return try record(intent)
    case .edit(let intent): return try edit(intent)
    case .balance(let intent): return try balance(intent)
    case .roster(let intent): return try manage(intent).map(Outcome.roster)
    case .report(let intent) where !intent.isContinued: return try report(intent)
    case .report, .followUp:
      guard let whole = request.intent.continuing(topic) else { throw Refusal.notUnderstood(request.lines[0]) }
      throw Redirect(intent: whole)
    case .rate(let intent): return [.rate(try perform(intent))]
    case .filing(let intent): return [.filing(try perform(intent))]
    case .tip(let intent): return try tip(intent)
    case .setting(let intent): return [.setting(try change(intent))]
    case .talk(let intent): return try talk(intent)
    case .limit(let intent): return try perform(intent)
    case .schedule(let intent): return try perform(intent)
    case .file(let intent): return try perform(intent)
    case .sync(let intent): return try perform(intent)
    case .answer: throw Refusal.nothingOpen
    }
  }

  /// Asks unless the user has already said yes.
  func confirm(
    _ confirmation: Confirmation, asking question: @autoclosure () -> Question, index: Int = 0,
    or others: [Prompt.Option] = []
  ) throws {
    guard !request.confirmed.contains(confirmation) else { return }
    throw Prompt(
      question(), index: index, options: [Prompt.Option(.yes) { $0.confirmed.insert(confirmation) }] + others)
  }

  private func checkEveryWordIsPlaced() throws {
    if let mood = request.mood { throw Refusal.notAnEntry(mood) }
    let details = request.intent.details
    if case .record = request.intent, details.contains(where: { $0.certainty == .none }) {
      throw Refusal.notUnderstood(request.lines[0])
    }
    guard let stray = request.strays.first else { return }
    let others = request.strays.compactMap(\.amount)
    guard others.count == request.strays.count, details.count == 1, let amount = details[0].amount else {
      throw Refusal.unplaced((request.strays.first { $0.amount == nil } ?? stray).text)
    }
    let line = request.lines[0]
    let amounts = ([amount] + others).sorted {
      line.firstRange(of: $0.text)?.lowerBound ?? line.endIndex < line.firstRange(of: $1.text)?.lowerBound
        ?? line.endIndex
    }
    let options = amounts.map { amount in
      Prompt.Option(.listed) { ($0.intent.details[0].amount, $0.strays) = (amount, []) }
    }
    throw Prompt(.whichAmount(amounts.map(\.text)), options: options)
  }
}

extension Intent {
  /// A read-only intent takes no lock, and may be asked while a question is open.
  var isReadOnly: Bool {
    switch self {
    case .record: false
    case .edit(let intent): intent.action == .history
    case .balance(let intent): intent.action != .settle && intent.action != .forgive
    case .roster(let intent): intent.action == .groups || intent.action == .people
    case .tip(let intent): intent.action != .record
    case .setting(let intent): intent.action == .show || intent.action == .shortcuts
    case .talk(let intent): intent.action != .undo && intent.action != .redo
    case .limit(let intent): intent.isReadOnly
    case .schedule(let intent): intent.isReadOnly
    case .file(let intent): intent.isReadOnly
    case .sync(let intent): intent.isReadOnly
    case .rate(let intent): intent.action != .set
    case .filing(let intent): intent.isReadOnly
    case .report, .followUp, .answer: true
    }
  }
}
