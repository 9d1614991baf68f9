import ExpenseActions
import ExpenseModel
import Grammars

/// Savings goals, and how far they have come.
struct GoalText {
  let voice: Voice

  func passage(_ outcome: GoalOutcome) -> Passage {
    switch outcome {
    case .set(let standing): set(standing)
    case .status(let all): all.isEmpty ? Passage(Say.noGoals) : Passage(lines: all.map { Line(progress($0)) })
    case .removed(let standing): Passage(Say.goalRemoved(name: title(standing), saved: voice.plain(standing.saved)))
    }
  }

  func progress(_ standing: GoalStanding) -> String {
    let saved = voice.plain(standing.saved)
    guard standing.missing.minor > 0 else { return Say.goalReached(name: title(standing), saved: saved) }
    let amount = standing.goal.amount
    let percent = standing.saved.minor * 100 / amount.minor
    let progress = Say.goalProgress(name: title(standing), saved: saved, amount: voice.plain(amount), percent: percent)
    return progress + " " + (pace(standing) ?? Say.goalToGo(amount: voice.plain(standing.missing)))
  }

  private func set(_ standing: GoalStanding) -> Passage {
    let goal = standing.goal
    let deadline = goal.deadline.map { " " + Say.goalBy(day: voice.date($0)) } ?? ""
    let opening = Say.goalSet(name: voice.excerpt(goal.name), amount: voice.plain(goal.amount), by: deadline)
    return Passage(opening, standing.saved.minor == 0 ? pace(standing) : progress(standing))
  }

  private func pace(_ standing: GoalStanding) -> String? {
    guard let monthly = standing.monthly, let deadline = standing.goal.deadline else { return nil }
    return Say.goalMonthly(amount: voice.plain(monthly), day: voice.date(deadline))
  }

  private func title(_ standing: GoalStanding) -> String { voice.excerpt(standing.goal.name).sentenceCased }
}
