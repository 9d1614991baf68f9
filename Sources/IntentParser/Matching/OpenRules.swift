/// For each position of a phrase, the rules that may still match there.
struct OpenRules: ~Copyable {
  /// Not a SIMD type, whose operators are very slow in a debug build.
  private typealias Block = UInt64

  /// Rows in the layout of `Openings`, end to end.
  private let bytes: UnsafeMutablePointer<UInt8>
  private let width: Int

  init(_ cues: borrowing Stack<Cue>, in grammar: Grammar) {
    let width = Openings.rowBytes(forRules: grammar.ruleStarts.count)
    let rows = grammar[.openings]
    let bytes = UnsafeMutablePointer<UInt8>.allocate(capacity: width * cues.count)
    bytes.initialize(repeating: 0, count: width * cues.count)
    for position in 0..<cues.count {
      let target = UnsafeMutableRawPointer(bytes + position * width)
      cues[position].forEachOpening(in: grammar) { row in
        let source = rows.bytes(row * width..<(row + 1) * width)
        for offset in stride(from: 0, to: width, by: MemoryLayout<Block>.size) {
          let old = target.loadUnaligned(fromByteOffset: offset, as: Block.self)
          let both = old | source.loadUnaligned(fromByteOffset: offset, as: Block.self)
          target.storeBytes(of: both, toByteOffset: offset, as: Block.self)
        }
      }
    }
    self.bytes = bytes
    self.width = width
  }

  deinit { bytes.deallocate() }

  @inline(__always)
  func contains(_ rule: Int, at position: Int) -> Bool {
    bytes[position &* width &+ Openings.byte(of: rule)] & Openings.bit(of: rule) != 0
  }

  @inline(__always)
  func remove(_ rule: Int, at position: Int) {
    bytes[position &* width &+ Openings.byte(of: rule)] &= ~Openings.bit(of: rule)
  }
}
