/// How a cost is divided among people.
package struct SplitRule: Hashable, Sendable {
  package enum Claim: Hashable, Sendable {
    /// A part of whatever the others leave, after `extra` smallest units more or less.
    case weight(Ratio, extra: Int)
    case fixed(Int)
    case fraction(Ratio)

    package static let even = Claim.weight(.one, extra: 0)
  }

  package struct Part: Hashable, Sendable {
    package var person: Identifier
    package var claim: Claim

    package init(_ person: Identifier, _ claim: Claim = .even) {
      self.person = person
      self.claim = claim
    }
  }

  /// How its people were chosen in a group, which says what a change of members does to it.
  package enum Reach: String, Sendable {
    /// The members, by the group's standing split.
    case standing
    /// The members, but for what was said of some, as in "except Ben".
    case members
    case named
  }

  package enum Fault: Error, Sendable {
    /// The shares come to this many smallest units instead of the bill.
    case addsUpTo(Int)
    case negativeShare
  }

  package var parts: [Part]
  /// A tip, tax or discount inside the total. It is spread by what each had.
  package var surcharge = 0
  /// Where the queue for odd cents starts.
  package var rotation = 0
  /// Nil outside groups, and where an earlier release made it.
  package var reach: Reach?
  /// The days that the cost is for, where they were said, so that it can be split by them later.
  package var covered: Period?

  package init(parts: [Part]) { self.parts = parts }

  package init(inProportionTo shares: [Share]) {
    parts = shares.map { Part($0.person, .weight(Ratio($0.minor), extra: 0)) }
  }

  /// One person's share needs no rule, unless others may yet join them.
  package var isWorthKeeping: Bool { parts.count > 1 || reach == .standing }

  package var isEven: Bool { parts.allSatisfy { $0.claim == parts[0].claim } }

  func renaming(_ name: (Identifier) -> Identifier) -> SplitRule {
    var copy = self
    for index in parts.indices { copy.parts[index].person = name(parts[index].person) }
    return copy
  }

  /// Shares that add up to `total` exactly, and how many odd units were handed out to get there.
  package func divide(_ total: Int) throws -> (shares: [Share], oddUnits: Int) {
    let bill = Ratio(total - surcharge)
    let claims = try parts.map { part -> (taken: Ratio, weight: Ratio) in
      switch part.claim {
      case .weight(let weight, let extra): (Ratio(extra), weight)
      case .fixed(let minor): (Ratio(minor), .zero)
      case .fraction(let fraction): (try bill * fraction, .zero)
      }
    }
    let taken = try claims.map(\.taken).sum()
    let weights = try claims.map(\.weight).sum()
    let rest = try bill - taken
    guard bill.isPositive, !rest.isNegative, weights.isPositive || rest == .zero else {
      throw Fault.addsUpTo(try taken.rounded())
    }
    let scale = try Ratio(total) / bill
    let exact = try claims.map { try ($0.taken + (weights.isPositive ? rest * $0.weight / weights : .zero)) * scale }
    guard !exact.contains(where: \.isNegative) else { throw Fault.negativeShare }
    return try round(exact, to: total)
  }

  /// Largest remainder. Equal remainders queue in identifier order, starting at `rotation`.
  private func round(_ exact: [Ratio], to total: Int) throws -> (shares: [Share], oddUnits: Int) {
    var shares = zip(parts, exact).map { Share($0.person, Int($1.numerator / $1.denominator)) }
    let oddUnits = total - shares.total
    let remainders = try exact.map { try Ratio.product($0.numerator % $0.denominator, 1 << 32) / $0.denominator }
    let queue = parts.indices.sorted { parts[$0].person < parts[$1].person }
    let turns = queue.indices.map { queue[($0 + rotation) % queue.count] }
    for index in turns.sorted(by: { remainders[$0] > remainders[$1] }).prefix(oddUnits) { shares[index].minor += 1 }
    return (shares.merged(), oddUnits)
  }
}

extension SplitRule {
  package var stored: JSON {
    let parts = parts.map { part -> JSON in
      switch part.claim {
      case .even: [JSON(part.person)]
      case .weight(let weight, let extra): [JSON(part.person), "weight", JSON(weight.text), JSON(extra)]
      case .fixed(let minor): [JSON(part.person), "fixed", JSON(minor)]
      case .fraction(let fraction): [JSON(part.person), "fraction", JSON(fraction.text)]
      }
    }
    var fields: JSON = ["parts": .array(parts), "surcharge": JSON(surcharge), "rotation": JSON(rotation)]
    if let covered { fields["covered"] = [JSON(covered.from), JSON(covered.to)] }
    if let reach { fields["reach"] = JSON(reach.rawValue) }
    return fields
  }

  package init?(stored: JSON) {
    func bounded(_ value: JSON) -> Int? { value.int.flatMap { $0.magnitude < Money.limit ? $0 : nil } }
    let parts = stored["parts"].elements.compactMap { part -> Part? in
      let claim: Claim? =
        switch part[1].string {
        case nil: .even
        case "weight": part[2].ratio.map { .weight($0, extra: bounded(part[3]) ?? 0) }
        case "fixed": bounded(part[2]).map(Claim.fixed)
        default: part[2].ratio.map(Claim.fraction)
        }
      guard let person = part[0].identifier, let claim else { return nil }
      return Part(person, claim)
    }
    guard !parts.isEmpty, parts.count == stored["parts"].elements.count else { return nil }
    self.init(parts: parts)
    surcharge = bounded(stored["surcharge"]) ?? 0
    rotation = abs(bounded(stored["rotation"]) ?? 0)
    covered = stored["covered"][0].day.map { Period(from: $0, to: stored["covered"][1].day) }
    reach = stored["reach"].string.flatMap(Reach.init)
  }
}
