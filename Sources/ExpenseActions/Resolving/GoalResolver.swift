import ExpenseModel
import ExpenseStore
import Grammars

/// Says which savings goal some words mean, and how far it has come.
struct GoalResolver {
  let context: TurnContext

  /// Nil if there is none. Of namesakes, the open group's comes first.
  func find(_ name: String) throws -> Goal? {
    let found = try Words(name).pick(from: context.roster.goals) { Words($0.name) }
    let open = try context.books.openGroup()
    return found.first { $0.scope == open } ?? found.first
  }

  func existing(_ name: String) throws -> Goal {
    guard let goal = try find(name) else { throw Refusal.household(.noSuchGoal(name)) }
    return goal
  }

  func standing(_ goal: Goal) throws -> GoalStanding {
    GoalStanding(goal: goal, saved: try context.books.saved(toward: goal), on: context.today)
  }
}

extension Goal {
  /// "new car" also answers to "car", "Japan trip" to "Japan", and "summer vacation" to "vacation".
  var spokenNames: [String] {
    let vague = Say.vagueGoalWords.split(separator: " ")
    let purses = Say.wordsForSavings.split(separator: " ")
    let words = name.split(separator: " ")
    let telling = words.filter { !vague.contains($0.folded[...]) }
    let head =
      words.count > 1 && !purses.contains(words[words.count - 1].folded[...]) ? String(words[words.count - 1]) : ""
    return [name, telling.joined(separator: " "), head].filter { !$0.isEmpty }.uniqued
  }
}
