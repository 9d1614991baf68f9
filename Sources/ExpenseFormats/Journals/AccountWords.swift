import ExpenseModel

/// What accounts are called in double-entry books, in the main European languages.
enum AccountWords {
  private static let assets = Keywords(
    """
    assets, asset, aktiva, vermogen, vermoegen, anlagen, actif, actifs, activo, activos, attivita, attivo, attivi
    activa, bezittingen, ativo, ativos, tillgangar, eiendeler, aktiver, aktywa, varat, vastaavaa, активы, people
    receivable, receivables, accounts receivable, forderungen
    """)
  private static let liabilities = Keywords(
    """
    liabilities, liability, debts, debt, passiva, verbindlichkeiten, schulden, fremdkapital, passif, passifs, dettes
    pasivo, pasivos, deudas, passivita, passivo, passivos, debiti, dividas, skulder, gjeld, gaeld, passiver, pasywa
    zobowiazania, pasiva, zavazky, velat, обязательства, пассивы, payable, payables, accounts payable
    """)
  private static let expenses = Keywords(
    """
    expenses, expense, exp, spending, costs, ausgaben, aufwand, aufwendungen, aufwande, kosten, depenses, depense
    charges, gastos, gasto, egresos, spese, uscite, costi, uitgaven, lasten, despesas, despesa, utgifter, kostnader
    udgifter, omkostninger, wydatki, koszty, vydaje, naklady, menot, kulut, kiadasok, расходы
    """)
  private static let income = Keywords(
    """
    income, incomes, inc, revenue, revenues, earnings, einnahmen, ertrage, ertraege, ertrag, erlose, einkommen
    einkunfte, revenus, revenu, recettes, produits, ingresos, ingreso, entrate, ricavi, redditi, inkomsten, opbrengsten
    baten, receitas, receita, rendimentos, inkomster, intakter, inntekter, indtaegter, przychody, dochody, prijmy
    vynosy, tulot, bevetelek, доходы
    """)
  private static let equity = Keywords(
    """
    equity, eigenkapital, kapital, capital, capitaux propres, fonds propres, patrimonio, patrimonio neto
    patrimonio netto, patrimonio liquido, capitale, eigen vermogen, eget kapital, egenkapital, kapital wlasny
    vlastni kapital, oma paaoma, капитал
    """)

  static let roots: [(kind: AccountPath.Kind, words: Keywords)] = [
    (.asset, assets), (.liability, liabilities), (.expense, expenses), (.income, income), (.equity, equity),
    (.conversion, Keywords("trading")),
  ]

  private static let savings = Keywords(
    "saving*, spar*, tagesgeld*, festgeld*, epargne, livret, ahorro*, risparmi*, spaar*, poupanca, oszczed*, goals")
  private static let cash = Keywords(
    """
    cash, wallet, purse, bargeld, bar, kasse, geldbeutel, portemonnaie, especes, liquide, caisse, efectivo, contanti
    contant*, kas, dinheiro, carteira, kontant*, gotowka
    """)
  private static let bank = Keywords(
    """
    bank, banks, bankkonto, checking, chequing, current account, giro*, konto, banque, compte, banco, banca, cuenta
    conto, conta, betaalrekening, rekening, debit
    """)

  static let sorts: [(sort: Account.Kind, words: Keywords)] = [(.savings, savings), (.cash, cash), (.bank, bank)]
  static let card = Keywords("credit card, creditcard, visa, mastercard, amex, kreditkarte*, tarjeta, carte de credit")
  static let loan = Keywords(
    """
    loan*, mortgage*, payable*, tax, taxes, darlehen, kredit, hypothe*, pret, emprunt*, prestamo*, hipoteca, mutuo
    lening
    """)
  static let charges = Keywords("fee, fees, charges, gebuhr*, frais")
  static let conversion = Keywords("conversion*, trading, exchange")
  static let opening = Keywords(
    """
    opening*, starting balance*, initial*, eroffnung*, anfangs*, saldenvortr*, ouverture, initiaux, apertura, inicia*
    inizial*, beginsaldo*, beginbalans, ingaende, otwarcia
    """)
  static let closing = Keywords("closing*, retain*, schlussbilanz*, abschluss, cloture, cierre, chiusura")
  /// Parts that say nothing without the one above them.
  static let vague = Keywords(
    """
    misc, miscellaneous, unknown, other, others, main, default, account, joint, personal, primary, balance, konto
    unbekannt, diverses, sonstige, divers, autres, otros, varios, altro, varie, overig, overige, outros
    """)
}
