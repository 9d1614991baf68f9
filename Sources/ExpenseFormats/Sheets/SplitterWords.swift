/// What apps for sharing costs call their columns and rows, in several languages.
enum SplitterWords {
  static let title = Keywords("title, titre, titel, titulo, titolo")
  static let payer = Keywords("gezahlt von, pago por")
  /// With a person's name, these head a column of what that person paid, or of their share.
  static let paidBy = Headings.paidBy + ["gezahlt von ", "pago por "]
  static let shareOf =
    Headings.shareOf + ["impacte a ", "paye pour ", "bezahlt fur ", "pagado para ", "pagato per ", "betaald voor "]
  /// Anywhere in the type of a Tricount row.
  static let transfer = Keywords(
    """
    balance, transfer*, trasferiment*, traspaso, virement, uberweisung, geldtransfer, gelduber*, ubertrag*, geldover*
    overschrijving, overboeking, overdracht, bonifico, ausgleich*, ruckzahlung, terugbetaling, rimborso, reembolso
    """)
  static let income = Keywords("income, revenu*, rentree, einnahme*, einkommen, ingreso*, inkom*, entrat*, reddito")

  private static let settle = Keywords(
    """
    settle*, ausgleich*, ausgeglichen, begleich*, beglichen, regl*, solder, equilibrer, salda*, liquida*, pareggia*
    regola*, vereffen*, verreken*, quitar, acertar
    """)
  private static let all = Keywords("all, alle, aller, tous, toutes, todos, todas, tutti, tutte")
  private static let balances = Keywords(
    "balances, salden, kontostande, schulden, soldes, comptes, dettes, saldos, saldo s, deudas, saldi, bilanci, debiti")

  /// Whether the words are "Settle all balances", in some language.
  static func settlesAll(_ words: Words) -> Bool { [all, settle, balances].allSatisfy { $0.occur(in: words) } }
}

/// What tables of exchange rates call their columns.
enum RateWords {
  static let rate = Keywords(
    """
    rate, rates, fx, kurs, wechselkurs, devisenkurs, referenzkurs, umrechnungskurs, kurz, taux, cours, cambio, koers
    wisselkoers, cotizacion, cotacao, valutakurs, vaxelkurs, obs value, курс
    """)
  static let quote = Keywords("open, high, low, close, adj close, bid, ask, mid")
  /// Numbers that stand beside a rate and are no money.
  static let aside = Keywords("unit*, nominal, volume, decimals, change")
  /// Headings that a rate shares with an amount.
  static let value = Keywords("value, valor, price")
}
