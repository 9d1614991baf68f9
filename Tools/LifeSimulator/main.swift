import Foundation

// Usage: LifeSimulator COUNT [FIRST-SEED]
let numbers = CommandLine.arguments.dropFirst().compactMap { Int($0) }
guard let count = numbers.first, count > 0 else {
  FileHandle.standardError.write(Data("Usage: LifeSimulator COUNT [FIRST-SEED]\n".utf8))
  exit(2)
}
let firstSeed = numbers.dropFirst().first ?? 0
exit(Campaign(seeds: firstSeed..<firstSeed + count).run() ? 0 : 1)
