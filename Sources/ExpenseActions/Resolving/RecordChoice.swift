import ExpenseModel
import IntentParser

/// A limit or a schedule, as one of several that some words could mean.
struct RecordChoice: Sendable {
  let id: Identifier
  let name: Words
  let group: Identifier?

  /// The position of the one meant. Of several, the user picks by position, name or group.
  static func pick(from choices: [RecordChoice], answers: Answers, asking question: BudgetQuestion) throws -> Int {
    guard choices.count > 1 else { return 0 }
    if let chosen = choices.firstIndex(where: { $0.id == answers.record }) { return chosen }
    let options = choices.map { choice in
      Prompt.Option(choice.answer(among: choices)) { $0.answers.record = choice.id }
    }
    throw Prompt(.budget(question), options: options).accepting { request, reading, line in
      if let position = Int(line), (1...choices.count).contains(position) {
        request.answers.record = choices[position - 1].id
        return true
      }
      let named = Words(line).pick(from: choices, by: \.name)
      guard reading.intent.details.first?.amount == nil, named.count == 1 else { return false }
      request.answers.record = named[0].id
      return true
    }
  }

  /// Its group picks it, if it is the only one there.
  private func answer(among choices: [RecordChoice]) -> Prompt.Answer {
    guard choices.count(where: { $0.group == group }) == 1 else { return .listed }
    return group.map { .group($0) } ?? .personal
  }
}
