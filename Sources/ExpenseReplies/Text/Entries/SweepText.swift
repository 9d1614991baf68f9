import ExpenseActions
import Grammars

/// What is asked and said of an edit of several entries.
struct SweepText {
  let voice: Voice

  func question(_ sweep: Sweep) -> String {
    (sweep.isDeletion ? Say.askDeleteSeveral : Say.askChangeSeveral)(sweep.count, voice.plain(sweep.totals))
  }

  func summary(_ sweep: Sweep) -> Passage {
    Passage((sweep.isDeletion ? Say.deletedSeveral : Say.changedSeveral)(sweep.count, voice.plain(sweep.totals)))
  }

  /// The newest of the entries, as they would be.
  func preview(_ sweep: Sweep) -> [Line] {
    let more = sweep.count - sweep.shown.count
    let table = EntryTable(voice: voice, showsCategories: !sweep.isDeletion).lines(sweep.shown)
    return (more > 0 ? [Line(Say.andMore(count: more), .dim)] : []) + table
  }
}
