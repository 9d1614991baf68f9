/// Cuts a list of names at its commas, but not at those inside a name that is known, such as "Berg, Tove".
struct NameList {
  private static let mostPieces = 6

  /// The known names that hold a comma, by their pieces.
  private var compounds: [[String]: String] = [:]

  init(knowing names: some Sequence<String>) {
    for name in names where name.utf8.contains(.comma) { compounds[Self.pieces(of: name)] = name }
  }

  func names(in list: String) -> [String] {
    let pieces = Self.pieces(of: list)
    guard !compounds.isEmpty else { return pieces }
    var rest = pieces[...]
    var names: [String] = []
    while let first = rest.first {
      let length = (1...min(Self.mostPieces, rest.count)).last { compounds[Array(rest.prefix($0))] != nil } ?? 1
      names.append(compounds[Array(rest.prefix(length))] ?? first)
      rest = rest.dropFirst(length)
    }
    return names
  }

  private static func pieces(of text: String) -> [String] { text.split(separator: ",").map { String($0).tidied } }
}
