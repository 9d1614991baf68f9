/// A person's place in a group.
package struct Membership: Record, Hashable {
  package static let kind = "membership"

  package let id: Identifier
  package let group: Identifier
  package let person: Identifier
  /// The person's part of an entry that does not say how it is split.
  package var weight = Ratio.one
  /// Their place in the order in which the members were named. Earlier releases gave none, which is zero.
  package var position = 0
  /// When they were a member, in order. It is empty for someone who left on no known day.
  package var stays: [Period] = [.always]
  /// Who took their place, and with it their part of the schedules that name them.
  package var successor: Identifier?
  /// The member under whose name their debts are netted.
  package var paysWith: Identifier?
  /// The link or account number that they have given the group.
  package var payTo: String?

  package init(group: Identifier, person: Identifier) {
    id = Identifier(naming: person.text, within: group)
    self.group = group
    self.person = person
  }

  package var scope: Identifier? { group }

  package func covers(_ day: Day) -> Bool { stays.contains { $0.contains(day) } }

  /// Whether they are a member on that day or a later one.
  package func lasts(until day: Day) -> Bool { stays.last.map { $0.to ?? day >= day } ?? false }

  /// Starts a stay, or puts right the start of the last one. With no day they have always been there.
  package mutating func join(on first: Day?) {
    successor = nil
    var stay = Period(from: first, to: nil)
    if let last = stays.last, last.to == nil || first.map({ $0 <= last.to ?? $0 }) != false {
      stay.to = stays.removeLast().to
    }
    // Stays that meet are one.
    while let earlier = stays.last, let end = earlier.to, first.map({ $0 <= end + 1 }) != false {
      stay.from = first.flatMap { first in earlier.from.map { min($0, first) } }
      stays.removeLast()
    }
    stays.append(stay)
  }

  /// Ends the last stay, or puts right its end. One that had not begun by then never was.
  package mutating func leave(after last: Day) {
    guard var stay = stays.popLast() else {
      stays = [Period(from: nil, to: last)]
      return
    }
    stay.to = last
    if stay.from ?? last <= last { stays.append(stay) }
  }

  /// Takes in the days of another record of the same person.
  package mutating func addStays(of other: Membership) {
    let all = (stays + other.stays).sorted { $0.from?.number ?? .min < $1.from?.number ?? .min }
    stays = []
    for stay in all {
      guard let last = stays.last, last.to.map({ stay.from ?? $0 <= $0 + 1 }) ?? true else {
        stays.append(stay)
        continue
      }
      stays[stays.count - 1].to = last.to.flatMap { end in stay.to.map { max($0, end) } }
    }
  }

  /// Their last stay has an end, past or not. It is all that the first release knows of the days.
  private var hasLeft: Bool { stays.last.map { $0.to != nil } ?? true }

  package var fields: JSON {
    let isDated = !stays.isEmpty && stays != [.always]
    return [
      "person": JSON(person), "weight": JSON(weight.text), "left": JSON(flag: hasLeft),
      "stays": isDated ? .array(stays.map { [JSON($0.from), JSON($0.to)] }) : .null,
      "position": JSON(position == 0 ? nil : position), "successor": JSON(successor), "pays_with": JSON(paysWith),
      "pay_to": JSON(payTo),
    ]
  }

  package init?(id: Identifier, scope: Identifier?, fields: JSON) {
    guard let scope, let person = fields["person"].identifier, let weight = fields["weight"].ratio, !weight.isNegative
    else { return nil }
    self.init(group: scope, person: person)
    guard self.id == id else { return nil }
    self.weight = weight
    stays = fields["stays"].elements.map { Period(from: $0[0].day, to: $0[1].day) }
    // Where the two disagree, a release that knows no days has had the last word.
    if hasLeft != fields["left"].isTrue { stays = fields["left"].isTrue ? [] : [.always] }
    position = fields["position"].int ?? 0
    successor = fields["successor"].identifier
    paysWith = fields["pays_with"].identifier
    payTo = fields["pay_to"].string
  }
}
