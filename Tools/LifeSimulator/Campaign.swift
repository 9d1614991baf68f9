import ExpenseActions
import Foundation
import Synchronization

/// Many lives, on every core.
struct Campaign {
  /// What the lives have come to so far.
  private struct Tally {
    var lives = 0
    var turns = 0
    var kinds: Set<ActionKind> = []
    var templates: Set<String> = []
    var failures = 0
  }

  /// With fewer seeds, a kind of action may be missed by chance.
  private static let seedsForCoverage = 200
  private static let failuresShown = 6

  let seeds: Range<Int>

  /// Prints each failure, and says whether there was none.
  func run() -> Bool {
    let tally = Mutex(Tally())
    DispatchQueue.concurrentPerform(iterations: seeds.count) { index in
      guard tally.withLock(\.failures) < Self.failuresShown else { return }
      let seed = seeds.lowerBound + index
      let steps = Biography(seed: seed).steps()
      let life = Life.play(steps)
      let report = life.failure.map { "Seed \(seed): " + Shrinker.report(on: steps, failing: $0) }
      tally.withLock { tally in
        if let report { FileHandle.standardOutput.write(Data((report + "\n\n").utf8)) }
        tally.failures += report == nil ? 0 : 1
        tally.lives += 1
        tally.turns += life.turns
        tally.kinds.formUnion(life.kinds)
        tally.templates.formUnion(life.templatesDone)
      }
    }
    return conclude(tally.withLock { $0 })
  }

  private func conclude(_ tally: Tally) -> Bool {
    print(
      "\(tally.lives) lives, \(tally.turns) phrases, \(tally.kinds.count) kinds of action, \(tally.failures) failed")
    guard tally.failures == 0, seeds.count >= Self.seedsForCoverage else { return tally.failures == 0 }
    let missedKinds = ActionKind.allCases.filter { !tally.kinds.contains($0) }
    let missedPhrases = Phrasebook.all.filter { !tally.templates.contains($0) }
    for kind in missedKinds { print("No life performed \(kind). Add a phrase for it to the Phrasebook.") }
    for phrase in missedPhrases { print("No life got this done: \(phrase)") }
    return missedKinds.isEmpty && missedPhrases.isEmpty
  }
}
