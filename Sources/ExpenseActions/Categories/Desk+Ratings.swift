import ExpenseModel
import ExpenseStore
import IntentParser

extension Desk {
  /// Rates a place, or with no name the place of the last entry.
  func rate(_ name: String?, stars: Numeral?) throws -> Rating {
    guard let stars = stars?.whole, (1...5).contains(stars) else { throw Refusal.starsOutOfRange }
    guard let place = try name ?? lastSpoken().map({ $0.entry.place ?? $0.entry.description }), !place.isEmpty else {
      throw Refusal.nothingToCorrect
    }
    let rating = Rating(id: Identifier(naming: "rating " + place.ruleWords), place: place, stars: stars)
    try books.save(rating)
    return rating
  }

  /// Best first.
  func ratings(of place: String?) throws -> [Rating] {
    let all = try books.all(Rating.self).sorted { ($1.stars, $0.place.folded) < ($0.stars, $1.place.folded) }
    return place.map { Words($0).pick(from: all) { Words($0.place) } } ?? all
  }
}
