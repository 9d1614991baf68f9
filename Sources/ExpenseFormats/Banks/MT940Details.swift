import ExpenseModel

/// What the ":86:" field says of a movement. SWIFT leaves it free, and each country has given it a form.
struct MT940Details {
  private static let lineWidth = 65
  /// A German subfield is full at 27 characters, and a Polish one at 27 or 35.
  private static let subfieldWidths = [27, 35]
  /// Some Polish banks fill an empty subfield with the byte 0xff, which is one of these in their encodings.
  private static let fillers = ["ÿ", "˙"]

  private static let sepaTags = TaggedText.Tags(
    "SVWZ EREF KREF MREF CRED DEBT COAM OAMT ABWA ABWE IBAN BIC PURP MDAT SQTP ORCR ORMR DDAT", after: "+")
  private static let slashedTags = TaggedText.Tags(
    """
    NAME REMI CNTP TRTP EREF MARF CSID IBAN BIC ORDP BENM ADDR PURP RTRN ULTC ULTD ULTB PREF IREF ISDT ACCW \
    OCMT EXCH CHGS SWOC SWOD SVCL
    """, before: "/", after: "/")
  private static let dutchTags = TaggedText.Tags("NAAM OMSCHRIJVING IBAN BIC KENMERK MACHTIGING INCASSANT", after: ": ")

  /// The other party.
  private(set) var name: String?
  private(set) var purpose: String?
  private(set) var label: String?
  private(set) var original: Money?

  init(_ lines: [Bytes]) {
    let glued = Bytes(lines.joined()).trimmed
    original = Self.original(in: glued)
    // Some banks put a line of plain words before the subfields.
    if let separator = Self.subfieldSeparator(in: glued) ?? lines.dropFirst().first.flatMap(Self.subfieldSeparator) {
      read(subfields: glued, separator: separator)
      return
    }
    if glued.first == .slash { read(slashed: glued) }
    if name == nil, purpose == nil, label == nil { read(free: Self.join(lines, fullAt: [Self.lineWidth])) }
  }

  /// The amount as it was ordered, such as "/OCMT/USD12,50/".
  static func original(in text: Bytes) -> Money? {
    guard var rest = text.cut(at: "/OCMT/").after else { return nil }
    let code = rest.take(atMost: 3) { $0.isLetter }
    guard let currency = Currency(code.text), let units = rest.takeSwiftAmount() else { return nil }
    guard let money = try? Money(units: units, currency), (1..<Money.limit).contains(money.minor) else { return nil }
    return money
  }

  /// Numbered subfields follow a code for the kind of movement, as in "106?00".
  private static func subfieldSeparator(in text: Bytes) -> UInt8? {
    var rest = text
    _ = rest.take(atMost: 8) { $0.isDigit || $0.isLetter || $0 == .space }
    guard let separator = rest.popFirst(), "?~<>^".utf8.contains(separator) else { return nil }
    guard rest.count >= 2, rest.prefix(2).smallNumber != nil else { return nil }
    return text.first?.isDigit == true || rest.begins("00") || rest.begins("20") ? separator : nil
  }

  /// A part that fills its width may stop in the middle of a word.
  private static func join(_ parts: [Bytes], fullAt widths: [Int]) -> Bytes {
    var joined: Bytes = []
    for part in parts {
      joined += part
      let characters = part.count(where: { !UTF8.isContinuation($0) })
      if !widths.contains(characters) { joined.append(.space) }
    }
    return joined
  }

  private static func subfields(of text: Bytes, separator: UInt8) -> [(number: Int, text: Bytes)] {
    let starts = text.indices.dropLast(2).filter {
      text[$0] == separator && text[$0 + 1].isDigit && text[$0 + 2].isDigit
    }
    return zip(starts, starts.dropFirst() + [text.endIndex]).map { start, end in
      (text[(start + 1)...(start + 2)].smallNumber ?? 0, text[(start + 3)..<end])
    }
  }

  private mutating func read(subfields text: Bytes, separator: UInt8) {
    let fields = Self.subfields(of: text, separator: separator).filter { !Self.fillers.contains(where: $0.text.spells) }
    func joined(_ ranges: ClosedRange<Int>...) -> Bytes {
      let chosen = fields.filter { field in ranges.contains { $0.contains(field.number) } }
      return Self.join(chosen.map(\.text), fullAt: Self.subfieldWidths)
    }
    label = joined(0...0).wording
    name = joined(32...33).wording
    switch Unicode.Scalar(separator) {
    case "?", ">":
      let sepa = TaggedText(joined(20...29, 60...63), tags: Self.sepaTags)
      purpose = sepa["SVWZ"]?.wording ?? sepa.lead.wording
      name = name ?? (sepa["ABWE"] ?? sepa["ABWA"])?.wording
    case "~":
      purpose = joined(20...28).wording
    default:
      purpose = joined(20...26).wording
      name = joined(27...28).wording ?? name
    }
  }

  private mutating func read(slashed text: Bytes) {
    let tagged = TaggedText(text, tags: Self.slashedTags)
    // The counterparty is its account, its bank, its name and its town.
    let party = tagged["CNTP"]?.split(separator: .slash, omittingEmptySubsequences: false).dropFirst(2).first
    name = party?.wording ?? tagged["NAME"].flatMap(Self.unslashed)
    label = tagged["TRTP"].flatMap(Self.unslashed)
    guard var remittance = tagged["REMI"] else { return }
    _ = remittance.skip("USTD/") || remittance.skip("STRD/CUR/") || remittance.skip("STRD/ISO/")
    purpose = Self.unslashed(remittance)
  }

  private mutating func read(free text: Bytes) {
    let tagged = TaggedText(text, tags: Self.dutchTags)
    name = tagged["NAAM"]?.wording
    guard name != nil else {
      purpose = text.wording
      return
    }
    purpose = tagged["OMSCHRIJVING"]?.wording
    label = tagged.lead.wording
  }

  private static func unslashed(_ text: Bytes) -> String? {
    var inner = text.trimmed.drop { $0 == .slash }
    while inner.last == .slash { inner = inner.dropLast() }
    return inner.wording
  }
}
