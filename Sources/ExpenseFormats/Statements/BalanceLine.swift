/// A line of a statement that tells what the account held, and moves no money.
enum BalanceLine {
  case opening, closing
  /// It does not say which it is.
  case standing

  private static let nouns = Keywords(
    """
    balance, bal, *saldo*, solde, *kontostand, zustatek, zostatok, egyenleg, *egyenleg, bakiye*, sold, stanje, остаток, баланс
    залишок, салдо, υπόλοιπο, יתרה, יתרת, رصيد, الرصيد, *残高*, *余额*, *餘額*, *잔액*, forward, *繰越*
    """)
  private static let openings = Keywords(
    """
    opening, beginning, starting, start, previous, prior, initial, brought, old, last, anfang*, alter, letzter, vor, vortrag
    saldovortrag, eröffnung*, startsaldo, ancien, precedent, *anterior, inicial, iniziale, precedente, begin*, vorig*, oud
    ingående, inngående, primo, alku*, początkowe, otwarcia, počáteční, počiatočný, nyitó*, devreden, önceki, açılış, awal
    входящий, начальный, начало, начално, προηγούμενο, פתיחה, *前月*, *期初*, *前期*, *이월*, *전월*
    """)
  private static let closings = Keywords(
    """
    closing, ending, end, final, new, carried, endsaldo, schluss*, abschluss*, neuer, nouveau, nuevo, finale, eind*, nieuw
    utgående, ultimo, slut*, loppu*, końcowe, zamknięcia, konečný, záró*, kapanış, akhir, исходящий, конечный, конец, крайно
    νέο, סגירה, *期末*, *当月*, *기말*
    """)
  /// Whatever else such a line may say.
  private static let trimmings = Keywords(
    """
    as, of, at, on, the, from, account, statement, day, daily, current, available, ledger, book*, period, month, total, am, vom
    per, zum, aktueller, au, du, de, en, le, crediteur, debiteur, comptable, do, da, dia, em, del, al, la, actual, atual, conta
    cuenta, disponivel, disponible, contabile, disponibile, parcial, op, på, na, dzień, účtu, на, периода, eur, usd, gbp, chf
    jan*, feb*, mar, march, apr*, may, jun*, jul*, aug*, sep*, oct*, nov*, dec*
    """)
  private static let mostWords = 10

  /// Nil unless that is all that the words say: "balance transfer" and "Balance Yoga" are payments.
  init?(_ written: Words) {
    let words = written.closingUpLetters
    guard Self.nouns.occur(in: words), case let each = words.each, each.count <= Self.mostWords else { return nil }
    let lists = [Self.nouns, Self.openings, Self.closings, Self.trimmings]
    guard each.allSatisfy({ word in word.isFiller || lists.contains { $0.occur(in: word) } }) else { return nil }
    self.init(mentionedIn: words)
  }

  /// For a line above or below the rows, which may say more.
  init?(mentionedIn words: Words) {
    guard Self.nouns.occur(in: words) else { return nil }
    if Self.openings.occur(in: words) {
      self = .opening
    } else {
      self = Self.closings.occur(in: words) ? .closing : .standing
    }
  }

  /// Total also sells fuel, so only the sum can say that such a row is one.
  static func isTotal(_ words: Words) -> Bool { words.each.first.map(Sayings.total.occur) == true }

  /// New Balance also sells shoes.
  static func mayBeShop(_ words: Words) -> Bool { words.text.hasPrefix("new balance") }
}
