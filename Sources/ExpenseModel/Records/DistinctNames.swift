/// Hands out names that can be told apart: the second Anna is "Anna B". A letter, since a number would sound like money.
struct DistinctNames {
  private static let letters = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ")

  /// The names that somebody has of their own, which no namesake is given.
  private let own: Set<String>
  private var given: Set<String>
  /// Stands for a name that the books do not have.
  private let unnamed: String

  init(_ names: [String], unnamed: String, reserving reserved: [String] = []) {
    self.unnamed = unnamed
    own = Set(names.map { $0.lowercased() })
    given = Set(reserved)
  }

  mutating func next(for name: String) -> String {
    let plain = name.isEmpty ? unnamed : name
    if given.insert(plain.lowercased()).inserted { return plain }
    var count = 1
    while true {
      let (rounds, place) = count.quotientAndRemainder(dividingBy: Self.letters.count)
      let candidate = plain + " " + String(repeating: Self.letters[place], count: rounds + 1)
      if !own.contains(candidate.lowercased()), given.insert(candidate.lowercased()).inserted { return candidate }
      count += 1
    }
  }
}
