/// The ways that long searches have come already, so that none is gone twice.
///
/// Words can be fitted to a line of many optional ones in more ways than could ever be tried.
struct Visits {
  private struct Spot: Hashable {
    let origin: Int
    let state: Int
    let position: Int
  }

  /// How many steps a search may take unwatched. Nearly all end sooner, and watching them would slow them.
  static let freeSteps = 1000
  /// How many sets of slots are followed through one spot, since those too can multiply.
  private static let slotSetLimit = 16

  private var paths: [Spot: [Match]] = [:]

  /// Notes a path of the search that began at `origin`, and says whether it can lead to anything new or cheaper.
  mutating func admit(_ path: Match, at state: Int, origin: Int) -> Bool {
    let spot = Spot(origin: origin, state: state, position: path.end)
    var earlier = paths[spot] ?? []
    if let same = earlier.firstIndex(where: { $0.slots == path.slots }) {
      guard path.cost < earlier[same].cost else { return false }
      earlier[same] = path
    } else {
      guard earlier.count < Self.slotSetLimit else { return false }
      earlier.append(path)
    }
    paths[spot] = earlier
    return true
  }
}
