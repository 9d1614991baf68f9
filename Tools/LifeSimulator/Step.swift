/// One thing that happens in a life. None depends on what came of another, so any of them can be left out.
enum Step {
  /// Lines of one conversation, and the phrasebook's template that they came from.
  case say(Device, [String], template: String?)
  case passDays(Int)
  /// Brings one device's files to another. A late carrier brings only every other one, and may change line ends.
  case carry(from: Device, to: Device, isLate: Bool)

  var text: String {
    switch self {
    case .say(let device, let lines, _): "\(device): " + lines.joined(separator: " / ")
    case .passDays(let days): "@ \(days) days later"
    case .carry(let from, let to, let isLate): "~ \(isLate ? "some" : "all") of the files of \(from) reach \(to)"
    }
  }
}

enum Device: CaseIterable {
  case sam, anna, ben
  /// Sam's second device, which shares everything with his first.
  case phone
}
