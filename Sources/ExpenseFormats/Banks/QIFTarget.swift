/// Where a QIF record says its money went: "Food:Groceries" or "[Savings]", perhaps with "/Class" after it.
struct QIFTarget {
  private(set) var category: String?
  private(set) var account: String?
  private(set) var classes: [String] = []

  init(_ written: Bytes?) {
    guard var rest = written, !rest.begins("--") else { return }
    if rest.first == UInt8(ascii: "["), let end = rest.lastIndex(of: UInt8(ascii: "]")) {
      account = rest[..<end].dropFirst().wording
      rest = rest[(end + 1)...]
    }
    let (name, classNames) = rest.cut(at: "/")
    if account == nil { category = name.wording }
    classes = classNames?.split(separator: .colon).compactMap(\.wording) ?? []
  }
}
