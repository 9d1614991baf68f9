import ExpenseModel
import ExpenseStore
import Grammars
import IntentParser

extension Conversation {
  /// How a phrase would be read. Nothing is stored.
  package func explain(_ line: String) -> Interpretation? {
    try? reading { try understand(line, in: $0, isAnswer: false, explaining: true) }
  }

  /// What the user has yet to be told, with no turn taken.
  package func noticesOnly() -> Reply { Reply(content: .done([]), notices: takeNotices(), context: context(nil)) }

  /// The name of the open group, for the prompt.
  package var openGroupName: String? { try? reading { try $0.roster().group($0.openGroup())?.name } }

  /// What the conversation says before the first line.
  package func opening() -> Reply {
    do {
      try catchUp()
      return try reading { books in
        let isEmpty = try books.entries(EntryFilter(), .lastMadeFirst, limit: 1).isEmpty
        return Reply(
          content: .done((isEmpty ? [.talk(.welcome)] : []) + (try desk(books).budgetOverview())),
          notices: takeNotices(), context: context(books))
      }
    } catch {
      return Reply(content: .refused(Refusal(error)), context: context(nil))
    }
  }

  /// What is due, and what others did. It is empty when there is nothing to tell.
  package func reminders() -> Reply {
    do {
      try catchUp()
      return Reply(content: .done(try dueReminders()), notices: takeNotices(), context: try reading(context))
    } catch {
      return Reply(content: .refused(Refusal(error)), context: context(nil))
    }
  }

  /// Makes the automatic backups that are due. The reply is empty unless that fails.
  package func makeDueBackups() -> Reply {
    do {
      if !surroundings.isDryRun { try catchUpBackups() }
      return Reply(content: .done([]), context: context(nil))
    } catch {
      return Reply(content: .refused(Refusal(error)), context: context(nil))
    }
  }

  /// What could stand in place of `word`, the last of a line that so far reads `line`.
  package func completions(of word: String, in line: String) -> [String] {
    if let paths = pathCompletions(of: word, in: line) { return paths }
    let candidates = try? reading { books -> [String] in
      let roster = try books.roster()
      let names = roster.people.map(\.name) + roster.groups.filter { !$0.isArchived }.map(\.name)
      if let answers = pending?.prompt.options.compactMap({ $0.answer.completion(roster) }), !answers.isEmpty {
        return answers + (answers.contains(Say.yes) ? [Say.no] : [])
      }
      if let slot = pending?.prompt.question.slot, [.people, .person, .payer, .group].contains(slot) { return names }
      let before = line.dropLast(word.count).drop(while: \.isWhitespace).folded
      let openings = Say.openings.split(separator: "\n").filter { $0.hasPrefix(before) }.map {
        String($0.dropFirst(before.count))
      }
      guard !word.isEmpty else { return openings.isEmpty ? names : openings }
      let categories = Say.builtInCategories.split(separator: "\n").map(String.init)
      return try names + openings + categories + books.titles(startingWith: word, limit: 30)
    }
    var seen: Set<String> = [""]
    return (candidates ?? []).filter { $0.folded.hasPrefix(word.folded) && seen.insert($0.folded).inserted }
  }
}

extension Prompt.Answer {
  fileprivate func completion(_ roster: Roster) -> String? {
    switch self {
    case .yes: Say.yes
    case .no: Say.no
    case .personal: Say.personal
    case .person(let id): roster.person(id)?.name
    case .group(let id): roster.group(id)?.name
    case .currency(let currency): currency.code
    case .entry(let number): String(number)
    case .kind(let kind): kind.rawValue
    case .listed: nil
    }
  }
}
