/// Finds a shortest run that still breaks the same rule.
enum Shrinker {
  static func report(on steps: [Step], failing first: Failure) -> String {
    var shortest = steps
    var failure = first
    var chunk = max(1, steps.count / 2)
    while true {
      let before = shortest.count
      var start = 0
      while start < shortest.count {
        var trial = shortest
        trial.removeSubrange(start..<min(start + chunk, trial.count))
        if let again = Life.play(trial).failure, again.rule == first.rule {
          shortest = trial
          failure = again
        } else {
          start += chunk
        }
      }
      if chunk == 1, shortest.count == before { break }
      chunk = max(1, chunk / 2)
    }
    return ([failure.rule] + shortest.map { "  " + $0.text } + [failure.details]).joined(separator: "\n")
  }
}

/// A rule that did not hold.
struct Failure: Error {
  let rule: String
  let details: String
}

func require(_ holds: Bool, _ rule: String, _ details: @autoclosure () throws -> String) throws {
  guard !holds else { return }
  throw Failure(rule: rule, details: try details())
}
