import IntentParser

extension EntryDetails {
  /// Merges an answer, giving names that were spoken bare the role that was asked about.
  mutating func take(_ spoken: EntryDetails, answering question: Question) {
    var answer = spoken
    let names = answer.named
    // After "add an expense" the answer is the whole entry, and as sure as it would be by itself.
    let isWhole = kind == nil && wording.description == nil && amount == nil && answer.amount != nil
    if question.slot != .description, !isWhole, !answer.wording.isPurpose { answer.wording = Wording() }
    let isInDoubt = isWhole && answer.wording.description != nil && answer.certainty == .doubtful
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
    // "he paid" gives the name that was asked about its role.
    if case .whoseCost = question, !answer.payers.isEmpty {
      if answer.payers == [.pronoun(.other)], !named.isEmpty { answer.payers = named }
      named = []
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
    wording.place = wording.place ?? answer.wording.place
    certainty = isInDoubt ? .doubtful : .sure
  }
}
