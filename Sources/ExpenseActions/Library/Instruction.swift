import ExpenseModel

/// A change to the books that is given as values instead of words. More kinds may be added.
///
///     conversation.perform([.addPerson("Anna"), .expense(bill, "dinner", on: day, sharedBy: ["me", "Anna"])])
///
/// People go by the names that replies give them, and "me" is always the user. Nothing is guessed or asked: the open
/// group plays no part, and a name that the books do not know is refused.
public struct Instruction: Sendable {
  enum Kind {
    case record(Booking)
    /// The booking's own `owed` is left empty.
    case recordShared(Booking, evenlyBy: [String])
    case revise(Booking)
    case delete(Int)
    case addPerson(String)
    case createGroup(String, members: [String])
  }

  let kind: Kind

  /// An expense that is shared evenly, with any odd cent going round as it does for a spoken one.
  public static func expense(
    _ amount: Money, _ description: String, on day: Day, paidBy payer: String = "me",
    sharedBy sharers: [String] = ["me"], in group: String? = nil
  ) -> Instruction {
    let paid = [Booking.Share(person: payer, amount: amount)]
    let booking = Booking(.expense, amount, description, on: day, paid: paid, owed: [], in: group)
    return Instruction(kind: .recordShared(booking, evenlyBy: sharers))
  }

  /// Money that one person handed to another, in a group or outside all groups.
  public static func transfer(
    _ amount: Money, from giver: String, to receiver: String, on day: Day, in group: String? = nil
  ) -> Instruction {
    let paid = [Booking.Share(person: giver, amount: amount)]
    let owed = [Booking.Share(person: receiver, amount: amount)]
    return record(Booking(.transfer, amount, "", on: day, paid: paid, owed: owed, in: group))
  }

  /// A new entry of any kind, with its shares as given. Both sides must add up to its amount.
  public static func record(_ booking: Booking) -> Instruction { Instruction(kind: .record(booking)) }

  /// Makes the entry with the booking's number say what the booking does.
  public static func revise(_ booking: Booking) -> Instruction { Instruction(kind: .revise(booking)) }

  /// Removes the entry with this number.
  public static func delete(_ number: Int) -> Instruction { Instruction(kind: .delete(number)) }

  /// Makes someone known, unless they already are.
  public static func addPerson(_ name: String) -> Instruction { Instruction(kind: .addPerson(name)) }

  /// Makes a group of the user and these people, who are added if they are new. It does not open the group.
  public static func createGroup(_ name: String, members: [String]) -> Instruction {
    Instruction(kind: .createGroup(name, members: members))
  }
}
