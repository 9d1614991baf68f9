/// Some slots, a bit for each.
struct SlotSet: OptionSet, BitwiseCopyable {
  /// How many slots there can be. Compiling a grammar checks this, so one more fails the build.
  static let capacity = RawValue.bitWidth

  let rawValue: UInt128

  init(rawValue: UInt128) { self.rawValue = rawValue }
  init(_ slot: Slot) { self.init(index: slot.index) }
  init(of slots: Slot...) { self = slots.reduce(SlotSet()) { $0.union(SlotSet($1)) } }

  /// The slot with this `index`.
  init(index: Int) { rawValue = 1 &<< UInt128(truncatingIfNeeded: index) }

  func has(_ slot: Slot) -> Bool { overlaps(SlotSet(slot)) }
  func overlaps(_ other: SlotSet) -> Bool { rawValue & other.rawValue != 0 }

  // The search does these at every step, and a debug build would otherwise reach each through several protocols.
  init() { rawValue = 0 }
  func union(_ other: SlotSet) -> SlotSet { SlotSet(rawValue: rawValue | other.rawValue) }
  func intersection(_ other: SlotSet) -> SlotSet { SlotSet(rawValue: rawValue & other.rawValue) }
  static func == (one: SlotSet, other: SlotSet) -> Bool { one.rawValue == other.rawValue }
}

extension SlotSet {
  /// The slots that one entry or command can fill only once.
  static let exclusive = SlotSet(
    of: .action, .amount, .currency, .date, .period, .time, .group, .payer, .receiver, .ratio, .ways, .charged, .note,
    .percent, .target, .name, .title, .category, .until, .start, .path, .envelope, .against, .above, .below,
    .account, .into, .goal, .earner)
  static let people = SlotSet(of: .payer, .receiver, .companion, .sharer, .beneficiary, .excluded, .named)
  static let amounts = SlotSet(of: .amount, .payment)
  /// The slots that a self-correction replaces.
  static let overridable = exclusive.subtracting(SlotSet(.action)).union(people).union(SlotSet(.adjustment))
}
