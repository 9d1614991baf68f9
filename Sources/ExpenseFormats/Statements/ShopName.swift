/// The name in a bank's text, without the way of paying before it, or the numbers and places after it.
///
///     names.tidy("POS 14/03 SQ *BLUE DOOR CAFE 00123 LEEDS") == "BLUE DOOR CAFE"
struct ShopName {
  /// Where the name stands in texts that differ only in their digits, as most rows of one shop do.
  private var places: [[UInt8]: Range<Int>] = [:]
  private static let mostRemembered = 50_000

  /// Longer ones stand before those that they start with.
  private static let leads = """
    purchase authorized on, recurring payment authorized on, debit card purchase, debit card payment, card payment to
    card purchase, card payment, contactless payment, visa debit purchase, visa purchase, pos purchase, pos debit, checkcard
    direct debit payment to, direct debit to, direct debit, standing order to, bill payment to, point of sale, eftpos, pos
    vdc, vdp, upi, paiement par carte, paiement cb, achat cb, facture carte du, carte, cb, prlv sepa, compra con tarjeta en
    compra tarjeta, compra en, compra no debito, compra cartao, pago en, pagamento pos, kartenzahlung, sepa lastschrift
    betaalautomaat, bea, kortkop, varekjop, platba kartou
    """.split { $0 == "," || $0 == "\n" }.map { $0.split(separator: " ").map { Words(String($0)) } }
  private static let longestLead = 4
  private static let anyLead = Keywords(leads.map { $0[0].text }.joined(separator: ","))
  private static let alsoNames = Keywords("carte, bea")
  /// Those who take payments for a shop put their own name before a star.
  private static let processors = Keywords(
    "sq, tst, paypal, pp, sumup, zettle, iz, ztl, sp, crv, ccv, dd, pag, mp, nyx")
  /// "Forever 21" and "Studio 54" are names, and a longer number is a branch's or a reference.
  private static let digitsOfReference = 3

  mutating func tidy(_ text: String) -> String {
    let text = text.utf8.contains(0xA0) ? text.replacing("\u{A0}", with: " ") : text
    let shape = text.utf8.map { $0.isDigit ? UInt8(ascii: "0") : $0 }
    let known = places[shape]
    let place = known ?? Self.name(in: shape[...]).indices
    if known == nil, places.count < Self.mostRemembered { places[shape] = place }
    return place.count == shape.count
      ? text : String(decoding: text.utf8.dropFirst(place.lowerBound).prefix(place.count), as: UTF8.self)
  }

  private static func name(in text: Bytes) -> Bytes {
    var rest = droppingLead(text)
    // One such word may start a name, as in "Card Factory".
    let kinds = rest.split(separator: .space, maxSplits: 5).prefix { BankWords.kindsOfRow.isWhole(Words(in: $0)) }
    if kinds.count > 1, let end = kinds.last?.endIndex { rest = rest[end...] }
    if let star = rest.firstIndex(of: UInt8(ascii: "*")),
      processors.isWhole(Words(rest[..<star].drop { !$0.isLetter }.text))
    {
      rest = rest[(star + 1)...]
    }
    // "Payment to 550112 - Otter Coffee" has its name after the number, and "CHECK 101" has none.
    while let name = firstName(in: rest) {
      guard name.count < text.count else { return text }
      let each = Words(in: name).each
      let isLead = each.last.map(prepositions.isWhole) ?? true
      if !isLead, name.count > 2,
        !each.allSatisfy({
          ($0.isFiller && !name.contains(UInt8(ascii: "-"))) || saysLittle.occur(in: $0)
            || BankWords.kindsOfRow.occur(in: $0)
        })
      {
        return name.trimmed
      }
      rest = rest[name.endIndex...].drop { $0 != .space }
    }
    return text
  }

  /// The words up to the next reference.
  private static func firstName(in text: Bytes) -> Bytes? {
    var words = text.split(separator: .space)[...]
    // A name may start with a number, as "360 Fitness" does, but what follows a way of paying is a date or a card's.
    if text.startIndex > 0 {
      words = words.drop { isReference($0) || !$0.contains(where: \.isLetter) || prepositions.isWhole(Words(in: $0)) }
    }
    guard let first = words.first else { return nil }
    let last =
      words.dropFirst().prefix { !isReference($0) }.last {
        $0.contains { $0.isLetter || $0.isDigit } && !trailers.isWhole(Words(in: $0))
      } ?? first
    let name = text[first.startIndex..<last.endIndex]
    guard let star = name.firstIndex(of: UInt8(ascii: "*")), star > name.startIndex,
      name[star...].contains(where: \.isDigit)
    else { return name }
    return name[..<star]
  }

  /// What stands before a reference.
  private static let trailers = Keywords("ppd, ccd, cd, web, id, ref, no, nr")
  private static let prepositions = Keywords("to, from, by, at, par")
  private static let saysLittle = Keywords(
    "invoice, order, ref, reference, no, nr, rechnung, facture, factura, received")

  private static func droppingLead(_ text: Bytes) -> Bytes {
    func isGap(_ byte: UInt8) -> Bool { !byte.isLetter && !byte.isDigit }
    guard anyLead.isWhole(Words(in: text.prefix { !isGap($0) })) else { return text }
    let pieces = text.split(maxSplits: longestLead + 1, whereSeparator: isGap)
    let words = pieces.prefix(longestLead).map { Words(in: $0) }
    guard let lead = leads.first(where: { words.starts(with: $0) }), pieces.count > lead.count else { return text }
    let rest = text[pieces[lead.count].startIndex...].drop(while: isGap)
    // "Carte Blanche" is a name, and "CARTE 14/03" is not.
    let isSetOff = text[pieces[0].endIndex] != .space || rest.prefix { $0 != .space }.contains(where: \.isDigit)
    return lead.count > 1 || isSetOff || !alsoNames.isWhole(words[0]) ? rest : text
  }

  private static func isReference(_ word: Bytes) -> Bool {
    let digits = word.count(where: \.isDigit)
    if word.first == UInt8(ascii: "#") { return digits > 0 }
    let start = word.prefix { $0 != UInt8(ascii: "*") }
    return digits >= digitsOfReference && (start.count == word.count || start.count(where: \.isLetter) < 3)
  }
}
