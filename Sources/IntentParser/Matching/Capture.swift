/// A filled slot: the words that filled it or the value that a tag gave it, and the slots inside it.
struct Capture {
  var slot: Slot
  var tokens: Range<Int>
  var text: Substring
  /// A known name as the parser was given it.
  var name = ""
  var parts: [Capture] = []
}

extension [Capture] {
  subscript(slot: Slot) -> Capture? { last { $0.slot == slot } }

  func all(_ slot: Slot) -> [Capture] { filter { $0.slot == slot } }
  func has(_ slot: Slot) -> Bool { contains { $0.slot == slot } }
  func text(_ slot: Slot) -> String? { self[slot].map { String($0.text) } }
  func int(_ slot: Slot) -> Int? { self[slot].flatMap { Int($0.text) } }

  func choice<Choice: RawRepresentable<String>>(_ slot: Slot) -> Choice? { text(slot).flatMap(Choice.init) }

  func choices<Choice: RawRepresentable<String>>(_ slot: Slot) -> [Choice] {
    all(slot).compactMap { Choice(rawValue: String($0.text)) }
  }
}

extension Matcher {
  /// The slots that a match filled, in the order spoken.
  func captures(endingAt last: Int) -> [Capture] {
    var captures: [Capture] = []
    collect(last, into: &captures)
    return captures.reversed()
  }

  private func collect(_ last: Int, into captures: inout [Capture]) {
    var index = last
    while index >= 0 {
      let node = trail[index]
      index = node.previous
      guard node.slot >= 0 else {
        collect(node.content, into: &captures)
        continue
      }
      guard node.slot != Slot.ignored.index else { continue }
      let tokens = node.start..<node.end
      var capture = Capture(slot: Slot.all[node.slot], tokens: tokens, text: phrase.text(of: tokens))
      if node.rule >= 0 {
        capture.parts = self.captures(endingAt: node.content)
      } else if tokens.isEmpty {
        capture.text = Substring(grammar.vocabulary.value(node.content))
      } else if capture.slot == .known {
        capture.name = phrase.names[node.content].name
      } else {
        capture.text = Substring(phrase.tokens[node.start].folded)
      }
      captures.append(capture)
    }
  }
}
