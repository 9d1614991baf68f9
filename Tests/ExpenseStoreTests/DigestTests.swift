import Testing

@testable import ExpenseStore

struct DigestTests {
  @Test func digestsAreTheStandardOnes() {
    #expect(Digest.sha256(Array("abc".utf8)) == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
    let long = Array("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq".utf8)
    #expect(Digest.sha256(long) == "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1")
  }

  @Test func theChecksumIsXXH64() {
    let sums = ["", "a", "Nobody inspects the spammish repetition"].map { Checksum.of(Array($0.utf8)[...]) }
    #expect(sums == ["ef46db3751d8e999", "d24ec4f1a98c6e5b", "fbcea83c8a378bf1"])
  }
}
