import IntentParser

/// How a line is taken while a question is open.
extension Intent {
  var yesOrNo: Prompt.Answer? {
    switch self {
    case .talk(let talk) where talk.action == .yes: .yes
    case .talk(let talk) where talk.action == .no: .no
    case .answer(let answer) where answer.action == .yes: .yes
    case .answer(let answer) where answer.action == .no: .no
    default: nil
    }
  }

  /// The details of a line that may be an answer, rather than a command of its own.
  var detailsAsAnswer: EntryDetails? {
    switch self {
    case .record(let intent) where intent.entries.count > 1: intent.entries[0].asWholeEntry
    case .record(let intent): intent.entries.first
    case .answer(let intent): intent.details
    case .edit(let intent) where intent.action == .correct: intent.details
    case .edit(let intent) where intent.action == .change && intent.target == EditIntent.Target(): intent.details
    default: nil
    }
  }
}

extension EntryDetails {
  fileprivate var asWholeEntry: EntryDetails {
    var copy = self
    copy.hasVerb = true
    copy.wording.isPurpose = true
    return copy
  }

  /// Whether a line stands on its own, and is about something other than the entry that is open.
  func isNewEntry(beside open: EntryDetails?) -> Bool {
    guard certainty == .sure else { return false }
    let isBetweenPeople = kind != nil && !(receivers + payers).isEmpty
    guard let open else { return amount != nil && (isBetweenPeople || wording.description != nil) }
    let isOpenPurchase = open.kind == nil && (open.wording.description != nil || open.amount != nil)
    if isBetweenPeople, amount != nil, isOpenPurchase { return true }
    guard let description = wording.description?.folded else { return false }
    guard let other = open.wording.description?.folded else {
      guard let amount else { return false }
      if let earlier = open.amount { return earlier.sum != amount.sum }
      return open.kind != nil && wording.category != nil && kind == nil
    }
    let words = Set(other.split(separator: " "))
    guard !description.split(separator: " ").contains(where: words.contains) else { return false }
    return namesAThingOfItsOwn
  }

  private var namesAThingOfItsOwn: Bool {
    let hasCategory = wording.category.map { !$0.isEmpty } ?? false
    guard amount != nil else { return hasVerb && hasCategory }
    if hasCategory { return true }
    if hasVerb { return wording.isPurpose }
    return wording.wordCount >= 2 && !wording.isStatement && !wording.isPurpose
  }

  /// Merges an answer, giving names that were spoken bare the role that was asked about.
  mutating func take(_ spoken: EntryDetails, answering question: Question) {
    var answer = spoken
    let names = answer.named
    if question.slot != .description, !answer.wording.isPurpose { answer.wording = Wording() }
    switch question.slot {
    case .payer where !names.isEmpty: answer.payers = names
    case .people where !names.isEmpty:
      if names.contains(.me) || names.contains(.pronoun(.everyone)) || sharing.ways == names.count {
        answer.sharing.sharers = names
      } else {
        answer.sharing.companions = names
      }
    case .person where !names.isEmpty:
      if payers.isEmpty || payers == [.me] { answer.receivers = names } else { answer.payers = names }
    case .group: answer.group = answer.group ?? answer.mentionedGroup
    default: named += names
    }
    if question.slot == .people, answer.sharing.isSpoken {
      named = []
      if answer.sharing.namesPeople { sharing.owners = [] }
    }
    if case .howMany = question, case .number(let number)? = answer.amount?.sum {
      count = number
      answer.amount = nil
    }
    merge(answer)
    certainty = .sure
  }
}
