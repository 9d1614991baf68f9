import Testing
import UnicodeText

struct FoldingTests {
  @Test(arguments: [
    ("Ḥasan", "hasan"), ("H\u{323}asan", "hasan"), ("Ọláyínká", "olayinka"), ("Lǜ", "lu"), ("Ǿrsted", "orsted"),
    ("STRAẞE", "strasse"), ("Łódź", "lodz"), ("İpek", "ipek"), ("Ἀθῆναις", "αθηναισ"), ("O’Neill", "o'neill"),
    ("ﬁne ½", "fine ½"),
  ])
  func caseAndAccentsGo(text: String, folded: String) {
    #expect(text.folded == folded)
  }

  @Test(arguments: [("राम", "रमा"), ("कुल", "कल"), ("ガス", "カス"), ("ข้าว", "ขาว")])
  func marksThatSpellAWordStay(one: String, other: String) {
    #expect(one.folded != other.folded)
  }

  /// SQLite compares bytes, so it is not enough that Swift finds the two equal.
  @Test(arguments: [("ガス", "カ\u{3099}ス"), ("한", "\u{1112}\u{1161}\u{11ab}"), ("чай", "чаи\u{306}")])
  func bothWaysOfTypingGiveTheSameBytes(composed: String, decomposed: String) {
    #expect(Array(composed.folded.utf8) == Array(decomposed.folded.utf8))
  }

  @Test(arguments: [("Zoë Nguyễn", "zoe nguyen"), ("Ḥasan", "ḥasan"), ("H\u{323}asan", "hasan"), ("Чай", "чай")])
  func aStoredKeyIsWhatTheFirstReleaseWrote(text: String, key: String) {
    #expect(text.storedKey == key)
    #expect(key.folded == text.folded)
  }

  @Test func spellingDecidesOnlyBetweenNamesakes() {
    #expect(["Ḥasan", "Ben"].called("hasan") { [$0] } == ["Ḥasan"])
    #expect(["Ḥasan", "Hasan"].called("hasan") { [$0] } == ["Hasan"])
    #expect(["Ḥasan", "Hasan"].called("Ḫasan") { [$0] } == ["Ḥasan", "Hasan"])
  }

  @Test(arguments: [("a", 1), ("e\u{301}", 1), ("寿", 2), ("Ａ", 2), ("🇮🇪", 2), ("❤️", 2), ("\u{200b}", 0)])
  func columnsTaken(text: String, width: Int) {
    #expect(Character(text).displayWidth == width)
  }
}
