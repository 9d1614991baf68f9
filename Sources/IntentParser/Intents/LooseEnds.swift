/// The words of a question that no condition of it stands for. The reply must name them.
package struct LooseEnds: Sendable, Equatable {
  /// An account or a card.
  package var account: String?
  /// A condition that the books cannot apply, and without which the answer would be to another question.
  package var condition: String?
  /// Words that may be a condition, or only a passing remark.
  package var remarks: [String] = []

  static let slots: Set<Slot> = [.account, .unapplied, .note]

  package init() {}

  init(_ segment: Segment) {
    let captures = segment.captures
    account = captures.text(.account)
    condition = captures.text(.unapplied)
    remarks = captures.all(.note).map { String($0.text.drop { !$0.isLetter && !$0.isNumber }) }
    if let note = segment.wording.note { remarks.append(note) }
  }
}
