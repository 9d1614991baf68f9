import ExpenseFormats
import ExpenseModel
import Testing

struct SplitterTests {
  static let splitwise = "Date,Description,Category,Cost,Currency,Ana,Bo\n2026-03-01,Tea,General,8.00,EUR,4.00,-4.00\n"
  static let cospend = """
    name,weight,active,color
    "Ana",1,1,"#000000"
    "Lee, Bo",1,1,"#000000"

    what,amount,date,timestamp,payer_name,payer_weight,payer_active,owers,categoryid,comment,deleted
    "Fuel",20.125,2026-03-01,1,"Ana",1,1,"Lee, Bo",3,"caf%C3%A9+100%",0
    "Back",20,2026-03-02,1,"Lee, Bo",1,1,"Ana",-11,"",0
    "Flat",10,2026-03-03,1,"Ana",1,1,"Lee, Bo,Ana",-3,"",0

    categoryname,categoryid,icon,color
    "Car",3,"","#000000"

    currencyname,exchange_rate
    "SEK",1
    "EUR",11

    """
  static let settleUp =
    "Who paid,Amount,Currency,For whom,Split amounts,Purpose,Date & time,Exchange rate,Converted amount,Type\n"
  static let english =
    "Title,Amount,Currency,Exchange rate,Amount in default currency (EUR),Transaction type,Category,Paid by,Date & time"

  private func fault(_ text: String, currency: String? = "EUR") -> FormatFault? {
    #expect(throws: FormatFault.self) { try ImportedFile(text: text, currency: currency) }
  }

  @Test(arguments: [
    "2026-03-02,Jam,Groceries,,EUR,4.00,-4.00\n",
    "2026-03-02,Jam,,,EUR,1.00,-1.00\n2026-03-03,Total balance, , ,EUR,5.00,-5.00\n",
    "2026-03-02,Total,Gas/fuel,,EUR,1.00,-1.00\n2026-03-03,Bus,General,2.00,EUR,1.00,-1.00\n",
  ])
  func aRowWithoutACostIsNoTotal(rows: String) {
    let fault = fault(Self.splitwise + rows)
    #expect(fault?.cause == .noCost)
    #expect(fault?.place == .line(3))
  }

  @Test(arguments: ["Settle all balances", "Alle Salden ausgleichen", "Régler tous les soldes"])
  func settlingAllBalancesIsNoSpending(words: String) throws {
    let file = try ImportedFile(text: Self.splitwise + "2026-03-02,\(words),General,4.00,EUR,-4.00,4.00\n")
    #expect(file.entries.map(\.kind) == [.expense, .transfer])
    #expect(file.net == ["Ana": 0, "Bo": 0])
  }

  @Test func aWithdrawnCurrencyCountsOnlyInItsColumn() throws {
    let totals = "2026-03-03,Saldo, , ,EEK,5.00,-5.00\n2026-03-03,Saldo, , ,EUR,4.00,-4.00\n"
    let file = try ImportedFile(text: Self.splitwise + "2009-03-02,Tram,General,10.00,EEK,5.00,-5.00\n" + totals)
    #expect(file.lines.last == "2009-03-02 expense 10.00 EEK Tram")
    #expect(file.remarks == [.totalsAgree, .totalsAgree])
    #expect(Currency("dem") == nil)
    let statement = try ImportedFile(text: "Datum,Text,BETRAG NACH DEM ABZUG\n2026-03-01,Tee,-2.50\n")
    #expect(statement.rows.map(\.amount.currency.code) == ["EUR"])
  }

  @Test func aCospendProjectUsesItsOwnTables() throws {
    let file = try ImportedFile(text: Self.cospend, currency: nil)
    #expect(file.lines.prefix(2) == ["2026-03-01 expense 20.13 SEK Fuel", "2026-03-02 transfer 20.00 SEK Back"])
    #expect(file.entries.map(\.category) == ["Car", nil, "Rent"])
    #expect(file.entries.map(\.note) == ["café 100%", nil, nil])
    #expect(file.net == ["Ana": 513, "Lee, Bo": -513])
  }

  @Test func aPayersNameMayHoldAComma() throws {
    let headings = "what,bill_type,amount,currency,date,payer_name,payer_weight,owers\n"
    let file = try ImportedFile(text: headings + #"Gas,Expense,9.0,EUR,2026-03-01,"Lee, Bo",1.0,"Ana, Lee, Bo, Cy""#)
    #expect(file.net == ["Ana": -300, "Lee, Bo": 600, "Cy": -300])
  }

  @Test func membersWhoSayMeKeepTheirNames() throws {
    let file = try ImportedFile(text: Self.splitwise.replacing("Ana,Bo", with: "Me,Io"))
    #expect(file.net == ["Me": 400, "Io": -400])
    #expect(file.owner == file.people[0].id)
  }

  @Test func settleUpIsBookedInTheCurrencyThatItLeavesUnchanged() throws {
    let foreign = Self.settleUp + "Ana,120,SEK,Ana;Bo,40;80,Buns,2026-03-01 10:00:00,13.33,9.00,expense\n"
    let file = try ImportedFile(text: foreign + "Bo,6,GBP,Ana,6,Back,2026-03-02 10:00:00,,6,transfer\n")
    #expect(file.lines == ["2026-03-01 expense 9.00 GBP Buns", "2026-03-02 transfer 6.00 GBP Back"])
    #expect(file.entries.map(\.charged?.description) == ["120.00 SEK", nil])
    #expect(file.net == ["Ana": 0, "Bo": 0])
    #expect(try ImportedFile(text: foreign, currency: nil).lines == ["2026-03-01 expense 120.00 SEK Buns"])
    let twoForeign = foreign + "Bo,4,USD,Ana,4,Pen,2026-03-02 10:00:00,1.33,3,expense\n"
    #expect(fault(twoForeign, currency: nil)?.cause == .needsCurrency)
  }

  @Test(arguments: [
    (english, "Paid by", "Impacted to", "Money transfer"),
    (
      "Titre,Montant,Devise,Taux de change,Montant par défaut (EUR),"
        + "Type de transaction,Catégorie,Payé par,Date et heure",
      "Payé par", "Impacté à", "Transfert d'argent"
    ),
    (
      "Titel,Betrag,Währung,Wechselkurs,Betrag in Standardwährung (EUR),"
        + "Transaktionsart,Kategorie,Gezahlt von,Datum & Uhrzeit",
      "Gezahlt von", "Betrifft", "Überweisung"
    ),
    (
      "Título,Importe,Moneda,Tipo de cambio,Importe por defecto (EUR),"
        + "Tipo de transacción,Categoría,Pagado por,Fecha y hora",
      "Pagado por", "Imputado a", "Transferencia de dinero"
    ),
    (
      "Titel,Bedrag,Valuta,Wisselkoers,Bedrag in standaardvaluta (EUR),"
        + "Transactietype,Categorie,Betaald door,Datum & tijd",
      "Betaald door", "Ten laste van", "Overschrijving"
    ),
    (
      "Titolo,Importo,Valuta,Tasso di cambio,Importo predefinito（EUR）,"
        + "Tipo di transazione,Categoria,Pagato da,Data e ora",
      "Pagato da", "A carico di", "Trasferimento di denaro"
    ),
  ])
  func tricountKeepsItsRateInAnyLanguage(headings: String, paid: String, share: String, transfer: String) throws {
    let file = try ImportedFile(
      text: """
        \(headings),\(paid) Ana,\(share) Ana,\(paid) Bo,\(share) Bo
        Raft,-50,USD,0.8,-40,NORMAL,,Ana,2026-03-01 10:00:00,50,10,0,40
        Back,32,EUR,1,32,\(transfer),,Bo,2026-03-02 10:00:00,0,32,32,0

        """)
    #expect(file.lines == ["2026-03-01 expense 40.00 EUR Raft", "2026-03-02 transfer 32.00 EUR Back"])
    #expect(file.entries.first?.charged?.description == "50.00 USD")
    #expect(file.net == ["Ana": 0, "Bo": 0])
  }

  @Test func eachGroupOfAFileHasItsOwnPeople() throws {
    let file = try ImportedFile(
      text: """
        \(Self.english),Paid by Ana,Paid by Bo,Impacted to Ana,Impacted to Bo
        Tea,6,EUR,1,6,Expense,,Ana,2026-03-01 10:00:00,6,0,-3,-3
        tricount Ski trip - Exported on 2026-03-05
        \(Self.english),Paid by Cy,Paid by Di,Paid by Ana,Impacted to Cy,Impacted to Di,Impacted to Ana
        Tea,6,EUR,1,6,Expense,,Ana,2026-03-01 10:00:00,0,0,6,-2,-4,0
        tricount Flat - Exported on 2026-03-05

        """)
    #expect(file.groups.map(\.name) == ["Ski trip", "Flat"])
    #expect(file.entries.map(\.group) == file.groups.map(\.id))
    #expect(Set(file.entries.map(\.id)).count == 2)
    #expect(file.net == ["Ana": 900, "Bo": -300, "Cy": -200, "Di": -400])
  }

  @Test func aSecondGroupWithoutANameIsRefused() throws {
    #expect(fault(Self.splitwise + Self.splitwise.replacing("Bo", with: "Cy"))?.place == .line(3))
    #expect(try ImportedFile(text: Self.splitwise + Self.splitwise).entries.count == 2)
  }

  @Test(arguments: [
    "DATE,TIME PERIOD,Swiss franc/Euro (EXR.D.CHF.EUR.SP00.A)\n2026-03-02,02 Mar 2026,1.250\n2026-03-03,03 Mar 2026,\n",
    "KEY,FREQ,CURRENCY,CURRENCY_DENOM,TIME_PERIOD,OBS_VALUE\nEXR.D.CHF.EUR.SP00.A,D,CHF,EUR,2026-03-02,1.25\n",
    "Data Source in SDW: null\n,EXR.D.CHF.EUR.SP00.A\nPeriod\\Unit:,[Swiss franc ]\n2026-03-02,1.25\n",
  ])
  func thePortalGivesRates(text: String) throws {
    let rates = try ImportedFile(text: text).rates
    #expect(rates.map { "\($0.day.iso) \($0.ratio.text) \($0.to.code)" } == ["2026-03-02 5/4 CHF"])
  }

  @Test(arguments: [
    "DATE,TIME PERIOD,Yen (EXR.M.JPY.EUR.SP00.A)\n2026-02-28,2026Feb,160.25\n",
    "Date,Currency,Rate\n2026-03-02,JPY,160.25\n", "Date,EUR/JPY\n2026-03-02,160.25\n",
    "observation_date,DEXUSEU\n2026-03-02,1.0825\n", "Date,EUR,GBP\n2026-03-02,0.92,0.79\n",
    "Date,Open,High,Low,Close,Volume\n2026-03-02,1.08,1.09,1.07,1.08,0\n",
  ])
  func otherRatesAreNoExpenses(text: String) {
    #expect(fault(text)?.cause == .otherRates)
  }
}
