/// Some tokens that spell a known shop's name.
struct KnownShop {
  let tokens: Range<Int>
  let category: String?
}

extension Lexicon {
  /// The longest known name that starts at each token. `entries` are the tokens' own.
  func shops(among tokens: [Token], entries: [Entry]) -> [KnownShop] {
    var shops: [KnownShop] = []
    for start in tokens.indices where tokens[start].kind != .mark && !entries[start].classes.has(.nameJoiner) {
      var key = NameKey()
      var longest: (end: Int, entry: Entry)?
      for position in start..<tokens.count {
        if tokens[position].folded == "," { break }
        if tokens[position].kind == .mark || entries[position].classes.has(.nameJoiner) { continue }
        key.add(tokens[position])
        guard let entry = entry(ofName: key) else {
          // "Sainsbury" is not the start of "Sainsburys" until its ending comes.
          if position + 1 < tokens.count, tokens[position + 1].isGlued { continue }
          break
        }
        if entry.classes.has(.shop) { longest = (position + 1, entry) }
      }
      if let longest { shops.append(KnownShop(tokens: start..<longest.end, category: category(of: longest.entry))) }
    }
    return shops
  }
}
