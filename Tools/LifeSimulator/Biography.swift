/// Makes up the steps of one life from a seed.
struct Biography {
  private static let length = 24

  private let seed: Int

  init(seed: Int) { self.seed = seed }

  func steps() -> [Step] {
    var dice = Dice(seed)
    let devices: [Device] = dice.pick([[.sam, .anna], [.sam, .anna, .ben], [.sam, .anna, .phone], [.sam, .phone]])
    var steps = beginning(for: devices, &dice)
    for _ in 0..<Self.length { steps += next(among: devices, &dice) }
    return steps
  }

  private func beginning(for devices: [Device], _ dice: inout Dice) -> [Step] {
    var steps = [say(.sam, "my name is Sam"), say(.sam, "new group Flat with Anna and Ben")]
    if dice.isOne(in: 2) { steps.append(say(.sam, "rent 900 on the 1st of every month")) }
    if dice.isOne(in: 4) { steps.append(say(.sam, "back up to ~/copies")) }
    steps.append(say(.sam, "share Flat through ~/flat"))
    for device in devices.dropFirst() {
      if dice.isOne(in: 3) { steps.append(phrase(from: Phrasebook.entries, on: device, &dice)) }
      steps += joining(device, &dice)
    }
    return steps
  }

  private func joining(_ device: Device, _ dice: inout Dice) -> [Step] {
    let carry = Step.carry(from: .sam, to: device, isLate: false)
    guard device != .phone else {
      return [say(.sam, "share everything through ~/own"), carry, say(.phone, "share everything through ~/own")]
    }
    let (own, other) = device == .anna ? ("Anna", "Ben") : ("Ben", "Anna")
    let naming = dice.isOne(in: 2) ? [say(device, "my name is " + own)] : []
    return naming + [carry, say(device, "join ~/flat as " + (dice.isOne(in: 6) ? other : own))]
  }

  private func next(among devices: [Device], _ dice: inout Dice) -> [Step] {
    let device = dice.pick(devices)
    switch dice.number(below: 20) {
    case 0...1: return [.passDays(dice.pick([1, 3, 9, 16]))]
    case 2...6:
      let other = dice.pick(devices.filter { $0 != device })
      return [.carry(from: other, to: device, isLate: dice.isOne(in: 3)), say(device, "hello")]
    case 7 where dice.isOne(in: 2): return [phrase(from: Phrasebook.settings, on: device, &dice)]
    default: return [phrase(from: dice.pick(Phrasebook.topics), on: device, &dice)]
    }
  }

  private func phrase(from topic: [String], on device: Device, _ dice: inout Dice) -> Step {
    let template = dice.pick(topic)
    let text = template.replacing(/\{(\w+)\}/) { match in
      switch match.1 {
      case "n": return "\(10 + dice.number(below: 290))" + dice.pick(["", "", ".01", ".50"])
      case "who": return dice.pick(Phrasebook.people)
      case "thing": return dice.pick(Phrasebook.things)
      case "bill": return dice.pick(Phrasebook.bills + ["rent"])
      default: return String(1 + dice.number(below: 3))
      }
    }
    return .say(device, text.split(separator: " / ").map(String.init), template: template)
  }

  private func say(_ device: Device, _ line: String) -> Step { .say(device, [line], template: nil) }
}

/// The same numbers for the same seed, from a linear congruential generator's upper bits.
private struct Dice {
  private var state: UInt64

  init(_ seed: Int) { state = UInt64(seed) &* 0x2545_f491_4f6c_dd1d }

  mutating func number(below limit: Int) -> Int {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return Int(state >> 33) % limit
  }

  mutating func isOne(in count: Int) -> Bool { number(below: count) == 0 }
  mutating func pick<Element>(_ elements: [Element]) -> Element { elements[number(below: elements.count)] }
}
