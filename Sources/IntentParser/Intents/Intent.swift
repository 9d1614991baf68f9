/// What a phrase asks for. Amounts, dates and names are still as spoken.
package enum Intent: Sendable, Equatable {
  case record(RecordIntent)
  case edit(EditIntent)
  case balance(BalanceIntent)
  case roster(RosterIntent)
  case report(ReportIntent)
  case followUp(FollowUpIntent)
  case rate(RateIntent)
  case filing(FilingIntent)
  case tip(TipIntent)
  case setting(SettingIntent)
  case talk(TalkIntent)
  case answer(AnswerIntent)
  case limit(LimitIntent)
  case schedule(ScheduleIntent)
  case file(FileIntent)
  case sync(SyncIntent)
}

extension Intent {
  /// The entry details that the intent holds, which an answer adds to.
  package var details: [EntryDetails] {
    get {
      switch self {
      case .record(let intent): intent.entries
      case .edit(let intent): [intent.details]
      case .tip(let intent): [intent.details]
      case .answer(let intent): [intent.details]
      case .limit(let intent): [intent.details]
      case .schedule(let intent): [intent.details]
      default: []
      }
    }
    set {
      switch self {
      case .record(var intent):
        intent.entries = newValue
        self = .record(intent)
      case .edit(var intent):
        intent.details = newValue[0]
        self = .edit(intent)
      case .tip(var intent):
        intent.details = newValue[0]
        self = .tip(intent)
      case .limit(var intent):
        intent.details = newValue[0]
        self = .limit(intent)
      case .schedule(var intent):
        intent.details = newValue[0]
        self = .schedule(intent)
      default: break
      }
    }
  }
}

/// An intent that a grammar names as `intent family.action`.
protocol CommandIntent {
  associatedtype Action: CaseIterable, RawRepresentable<String>
  static var slots: Set<Slot> { get }
  init(_ action: Action, _ segment: Segment)
}

/// The intents of one capability, which share their `details` clauses.
enum Family: String, CaseIterable {
  case talk, answer, limit, schedule, file, sync, edit, balance, roster, rate, filing, report, tip, setting, record
  case followUp = "follow-up"

  struct Shape {
    let actions: [String]
    let slots: Set<Slot>
    let build: ([Segment]) -> Intent
  }

  var headRule: String { "intent " + rawValue }
  var detailsRule: String { "details " + rawValue }

  /// Recording is what remains when no command fits, so a command wins a tie.
  var handicap: Int { self == .record ? 3 : 0 }

  /// Whether leftover words mean something, as a description or a topic.
  var takesWords: Bool { ![.talk, .balance, .roster, .setting, .rate, .filing].contains(self) }

  func intent(from segments: [Segment]) -> Intent { shape.build(segments) }

  var shape: Shape {
    switch self {
    case .record: Shape(actions: [], slots: EntryDetails.slots) { .record(RecordIntent($0)) }
    case .edit: Self.shape(Intent.edit)
    case .balance: Self.shape(Intent.balance)
    case .roster: Self.shape(Intent.roster)
    case .report: Self.shape(Intent.report)
    case .followUp: Self.shape(Intent.followUp)
    case .rate: Self.shape(Intent.rate)
    case .filing: Self.shape(Intent.filing)
    case .tip: Self.shape(Intent.tip)
    case .setting: Self.shape(Intent.setting)
    case .talk: Self.shape(Intent.talk)
    case .answer: Self.shape(Intent.answer)
    case .limit: Self.shape(Intent.limit)
    case .schedule: Self.shape(Intent.schedule)
    case .file: Self.shape(Intent.file)
    case .sync: Self.shape(Intent.sync)
    }
  }

  private static func shape<Command: CommandIntent>(_ wrap: @escaping (Command) -> Intent) -> Shape {
    let actions = Array(Command.Action.allCases)
    return Shape(actions: actions.map(\.rawValue), slots: Command.slots) { segments in
      wrap(Command(segments[0].captures.choice(.action) ?? actions[0], segments[0]))
    }
  }
}
