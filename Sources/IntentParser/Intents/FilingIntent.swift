/// A wish about categories, the rules that file entries under them, or the user's ratings of places.
package struct FilingIntent: CommandIntent, Sendable, Equatable {
  package enum Action: String, CaseIterable, Sendable {
    case rule, forget, rules, add, rename, merge, categories, rate, ratings
  }

  package var action: Action
  /// The words of a rule, the category that is changed, or the place.
  package var name: String?
  /// The category that takes them.
  package var title: String?
  package var stars: Numeral?

  static let slots: Set<Slot> = [.name, .title, .stars]
  static let inquiries: [Action] = [.rules, .categories, .ratings]

  init(_ action: Action, _ segment: Segment) {
    let captures = segment.captures
    self.action = action
    name = captures.text(.name)
    title = captures.text(.title)
    stars = captures.numeral(.stars)
  }
}
