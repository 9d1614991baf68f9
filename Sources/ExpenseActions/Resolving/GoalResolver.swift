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
  /// "new car" also answers to "car", and "Japan trip" to "Japan".
  var spokenNames: [String] {
    let vague = Say.vagueGoalWords.split(separator: " ")
    let telling = name.split(separator: " ").filter { !vague.contains($0.folded[...]) }.joined(separator: " ")
    return telling.isEmpty || telling == name ? [name] : [name, telling]
  }
}
