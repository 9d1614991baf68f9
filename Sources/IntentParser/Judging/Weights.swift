/// What each feature of a reading adds to its score. One that has no weight adds nothing.
struct Weights {
  /// The largest weight either way. Tables hold no negative numbers, so each is stored with this added.
  static let limit = 10_000

  private let table: HashedTable

  init(_ grammar: Grammar) { table = HashedTable(cells: grammar[.weights]) }

  static func cells(for weights: [String: Int]) -> [Int] {
    HashedTable.cells(for: Dictionary(weights.map { (HashedTable.Key($0), $1 + limit) }, uniquingKeysWith: max))
  }

  subscript(feature: Feature) -> Int { table[feature.key].map { $0 - Self.limit } ?? 0 }
}
