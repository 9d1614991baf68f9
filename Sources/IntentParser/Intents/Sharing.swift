/// What a phrase says about who bears a cost.
package struct Sharing: Sendable, Equatable {
  package enum Treat: String, CaseIterable, Sendable {
    /// "on me": the payer bears it, whoever came along.
    case treat
    /// A present: the payer bears it with those it is split with.
    case gift
  }

  /// What one or more people each bear.
  package struct Portion: Sendable, Equatable {
    package enum Size: Sendable, Equatable {
      case fixed(SpokenAmount)
      case more(SpokenAmount)
      case less(SpokenAmount)
      case percent(Numeral)
      case fraction(Int, over: Int)
      case weight(Numeral)
      case rest
      /// So many days or nights there, or away.
      case days(Numeral, isAway: Bool)
      /// Their share is on this person.
      case borne(by: SpokenPerson)
    }

    /// Far more than any bill covers, and too few to overflow.
    private static let weekLimit = 10_000

    package var people: [SpokenPerson]
    package var size: Size
    /// It is what they had, so their part of a tip comes on top.
    package var isItem: Bool

    /// Its size, if that is a whole percentage or a whole number with no currency.
    fileprivate var bareNumber: (value: Int, isPercent: Bool)? {
      if case .percent(let number) = size { return number.whole.map { ($0, true) } }
      guard case .fixed(let amount) = size, amount.currencies.isEmpty, case .number(let number) = amount.sum
      else { return nil }
      return number.whole.map { ($0, false) }
    }

    package init(of people: [SpokenPerson], fixedAt amount: SpokenAmount) {
      self.people = people
      size = .fixed(amount)
      isItem = false
    }

    init(_ capture: Capture) {
      let parts = capture.parts
      people = parts.people(.who)
      isItem = parts.has(.item)
      if let bearer = parts.people(.payer).first {
        size = .borne(by: bearer)
      } else if parts.has(.days), let count = parts.numeral(.weight) {
        let inDays = parts.has(.unit) ? count.whole.map { Numeral(min($0, Self.weekLimit) * 7) } : nil
        size = .days(inDays ?? count, isAway: parts.has(.operation))
      } else if let amount = parts.amount(.amount) {
        switch parts.choice(.operation) as Operation? {
        case .plus: size = .more(amount)
        case .minus: size = .less(amount)
        default: size = .fixed(amount)
        }
      } else if let denominator = parts.int(.denominator) {
        size = .fraction(parts.whole(.number) ?? 1, over: max(1, denominator))
      } else {
        size = parts.numeral(.percent).map(Size.percent) ?? parts.numeral(.weight).map(Size.weight) ?? .rest
      }
    }
  }

  /// "with Anna": these and the user.
  package var companions: [SpokenPerson] = []
  /// "between Anna and Ben": these only.
  package var sharers: [SpokenPerson] = []
  /// "for Anna", "Anna's ticket".
  package var beneficiaries: [SpokenPerson] = []
  /// "my ticket", "her haircut". It decides only when nothing else does.
  package var owners: [SpokenPerson] = []
  package var excluded: [SpokenPerson] = []
  package var portions: [Portion] = []
  /// "70/30", in the order spoken.
  package var ratio: [Numeral] = []
  package var ratioIsPercent = false
  package var ways: Int?
  /// The phrase says that it is split, whether or not it says with whom.
  package var isSplit = false
  /// "split the rest".
  package var splitsRest = false
  package var treat: Treat?
  /// Each bears as much as they were there.
  package var isByDays = false
  /// A stay counts one less than its days.
  package var isByNights = false
  /// The days that the cost is for, or only how many they are.
  package var covering: SpokenPeriod?

  /// Beside someone's shares, a larger number than this is money.
  private static let bareWeightLimit = 4

  static let slots: Set<Slot> = [
    .companion, .sharer, .beneficiary, .owner, .excluded, .portion, .ratio, .ways, .shared, .rest, .treat,
    .days, .covering, .nights,
  ]

  package init() {}

  init(_ captures: [Capture]) {
    companions = captures.people(.companion)
    sharers = captures.people(.sharer)
    beneficiaries = captures.people(.beneficiary)
    owners = captures.people(.owner)
    excluded = captures.people(.excluded)
    portions = captures.all(.portion).map(Portion.init)
    ratio = captures[.ratio]?.parts.map { Numeral($0.parts) } ?? []
    ratioIsPercent = captures[.ratio]?.parts.has(.percent) ?? false
    ways = captures.whole(.ways)
    isSplit = captures.has(.shared)
    splitsRest = captures.has(.rest)
    treat = captures.choice(.treat)
    covering = captures[.covering].map(SpokenPeriod.init)
    isByNights = captures.has(.nights)
    isByDays = captures.has(.days) || portions.contains { if case .days = $0.size { true } else { false } }
  }

  /// Whether anything is said beyond a passing "my".
  package var isSpoken: Bool {
    var rest = self
    rest.owners = []
    rest.covering = nil
    return rest != Sharing()
  }

  /// The portions, with "Will 25 percent, me 75" read as two percentages, and "Will 2 shares, me 1" as two weights.
  package var inheritingUnit: [Portion] { inheritingWeight ?? inheritingPercent }

  private var inheritingWeight: [Portion]? {
    guard portions.contains(where: { if case .weight = $0.size { true } else { false } }) else { return nil }
    return portions.map { portion in
      guard let number = portion.bareNumber, !number.isPercent, number.value <= Self.bareWeightLimit else {
        return portion
      }
      var copy = portion
      copy.size = .weight(Numeral(number.value))
      return copy
    }
  }

  private var inheritingPercent: [Portion] {
    let numbers = portions.compactMap(\.bareNumber)
    // How many "the rest of us" are is not known here.
    let hasRest = portions.flatMap(\.people).contains(.pronoun(.everyone))
    let sum = numbers.map { min($0.value, 101) }.reduce(0, +)
    guard numbers.count == portions.count, numbers.contains(where: \.isPercent), sum == 100 || (hasRest && sum < 100)
    else { return portions }
    return zip(portions, numbers).map { portion, number in
      var copy = portion
      copy.size = .percent(Numeral(number.value))
      return copy
    }
  }

  /// How many days a portion gives, where the cost is split by them and a bare number can be nothing else.
  package func days(in portion: Portion) -> (count: Int, isAway: Bool)? {
    if case .days(let count, let isAway) = portion.size { return count.whole.map { ($0, isAway) } }
    return portion.bareNumber.flatMap { isByDays && !$0.isPercent ? ($0.value, false) : nil }
  }

  /// "Kate 2 shares, me 1, Mum 1": a single share would go without saying, unless the list is of all who share.
  package var givesEveryWeight: Bool {
    let weights = inheritingUnit.map { portion -> Int? in
      if case .weight(let count) = portion.size { count.whole } else { nil }
    }
    return !namesPeople && weights.count > 1 && !weights.contains(nil) && weights.contains(1)
      && !portions.flatMap(\.people).contains(.pronoun(.everyone))
  }

  package var namesPeople: Bool { !(companions + sharers + beneficiaries).isEmpty }

  /// Takes in what a later answer says, which replaces what it contradicts.
  package mutating func merge(_ later: Sharing) {
    if later.namesPeople {
      companions = later.companions
      sharers = later.sharers
      beneficiaries = later.beneficiaries
    }
    if !later.portions.isEmpty || !later.ratio.isEmpty {
      portions = later.portions
      ratio = later.ratio
      ratioIsPercent = later.ratioIsPercent
    }
    excluded += later.excluded
    ways = later.ways ?? ways
    isSplit = isSplit || later.isSplit
    splitsRest = splitsRest || later.splitsRest
    treat = later.treat ?? treat
    isByDays = isByDays || later.isByDays
    isByNights = isByNights || later.isByNights
    covering = later.covering ?? covering
  }
}
