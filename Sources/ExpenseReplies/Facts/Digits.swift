import ExpenseActions
import ExpenseModel
import ExpenseStore

/// Numbers and times as they are written in any language.
enum Digits {
  /// A ratio as a short decimal, such as "12.5".
  static func decimal(_ ratio: Ratio, places: Int = 2) -> String {
    let scale = (0..<places).reduce(1) { power, _ in power * 10 }
    guard let scaled = try? (ratio * Ratio(scale)).rounded() else { return ratio.text }
    let whole = String(scaled / scale)
    var decimals = abs(scaled % scale).padded(to: places)
    while decimals.last == "0" { decimals.removeLast() }
    return decimals.isEmpty ? whole : whole + "." + decimals
  }

  /// "09:05".
  static func time(_ minuteOfDay: Int) -> String {
    let (hour, minute) = minuteOfDay.quotientAndRemainder(dividingBy: 60)
    return hour.padded(to: 2) + ":" + minute.padded(to: 2)
  }

  /// The local day and time at which a version of an entry was made.
  static func stamp(of revision: Revision, separator: String) -> String {
    let moment = Moment(inLocalZone: revision.milliseconds)
    return moment.day.iso + separator + time(moment.minuteOfDay)
  }
}
