import ExpenseModel
import ExpenseStore
import IntentParser

/// What the user thinks of places.
struct Ratings {
  private static let starRange = 1...5

  let turn: Turn

  /// Rates a place, or with no name the place of the last entry.
  func rate(_ name: String?, stars: Numeral?) throws -> Rating {
    guard let stars = stars?.whole, Self.starRange.contains(stars) else { throw Refusal.starsOutOfRange }
    let place = try name ?? turn.entries.lastSpoken().map { $0.entry.place ?? $0.entry.description }
    guard let place, !place.isEmpty else { throw Refusal.nothingToCorrect }
    let earlier = try turn.books.all(Rating.self).called(place.ruleWords) { [$0.place.ruleWords] }.first
    let rating = Rating(id: earlier?.id ?? Identifier(naming: "rating " + place.ruleWords), place: place, stars: stars)
    try turn.perform(.setRating(rating))
    return rating
  }

  func bestFirst(of place: String?) throws -> [Rating] {
    let all = try turn.books.all(Rating.self).sorted { ($1.stars, $0.place.folded) < ($0.stars, $1.place.folded) }
    guard let place else { return all }
    return Words(place).pick(from: all) { Words($0.place) }
  }
}
