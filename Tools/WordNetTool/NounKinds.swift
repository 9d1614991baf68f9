/// Says what a noun names, by what WordNet makes it a kind of.
struct NounKinds {
  struct Kind {
    var name: String?
    var category: String?
  }

  /// Senses, as "word" for its first or "word/2", and what falls under them. The nearest ancestor decides.
  private static let roots: [(senses: String, kind: Kind)] = [
    ("food/2 foodstuff beverage edible_fruit sweet/3", Kind(name: "goods", category: "groceries")),
    ("dish/2 meal dessert sandwich", Kind(name: "goods", category: "eating out")),
    ("restaurant", Kind(name: "place", category: "eating out")),
    ("alcohol", Kind(name: "goods", category: "drinks")),
    ("clothing footwear jewelry", Kind(name: "goods", category: "clothes")),
    ("furnishing/2 appliance/2 utensil tableware tool bedclothes", Kind(name: "goods", category: "household")),
    ("linen/3 cleansing_agent cleaning_implement lamp fastener/2", Kind(name: "goods", category: "household")),
    ("medicine/2 medical_instrument dressing/4 vitamin", Kind(name: "goods", category: "health")),
    ("health_professional medical_care medical_procedure", Kind(name: "service", category: "health")),
    ("toiletry", Kind(name: "goods", category: "personal care")),
    ("beauty_treatment", Kind(name: "service", category: "personal care")),
    ("electronic_equipment computer", Kind(name: "goods", category: "electronics")),
    ("sports_equipment", Kind(name: "goods", category: "sport")),
    ("sport", Kind(name: "service", category: "sport")),
    ("plaything", Kind(name: "goods", category: "children")),
    ("musical_instrument", Kind(name: "goods", category: "entertainment")),
    ("show/3", Kind(name: "service", category: "entertainment")),
    ("public_transport", Kind(name: "service", category: "transport")),
    ("course", Kind(name: "service", category: "education")),
    ("insurance", Kind(name: "service", category: "insurance")),
    ("tax", Kind(name: "service", category: "fees")),
    ("cost craftsman work care improvement/2 diversion", Kind(name: "service")),
    ("structure location facility", Kind(name: "place")),
    ("artifact food substance plant/2 publication", Kind(name: "goods")),
    ("person", Kind(name: "person")),
    ("time_period time_unit", Kind(name: "time")),
  ]

  /// The topics of animals and plants, whose first sense is seldom what people buy, as with "salmon" and "leek".
  private static let livingThings: Set<Int> = [5, 20]
  private static let food = 13

  private let wordNet: WordNet
  private var kinds: [String: Kind] = [:]

  init(_ wordNet: WordNet) {
    self.wordNet = wordNet
    for root in Self.roots {
      for name in root.senses.split(separator: " ") {
        let sides = name.split(separator: "/")
        let number = sides.count > 1 ? Int(sides[1]) ?? 1 : 1
        guard let sense = wordNet.senses[.noun]?[String(sides[0])]?[number - 1] else {
          fatalError("WordNet has no noun \(name)")
        }
        kinds[sense] = root.kind
      }
    }
  }

  /// `senses` are those of one word, the commonest first.
  func kind(ofWordWith senses: [String]) -> Kind {
    let eaten = isLiving(senses[0]) ? senses.first { wordNet.nounSenses[$0]?.topic == Self.food } : nil
    return wordNet.ancestors(of: eaten ?? senses[0]).lazy.compactMap { kinds[$0] }.first ?? Kind()
  }

  func isLiving(_ sense: String) -> Bool {
    wordNet.nounSenses[sense].map { Self.livingThings.contains($0.topic) } == true
  }
}
