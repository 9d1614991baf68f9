import TestSupport
import Testing

struct WholeStretchTests {
  private static let trip = """
    @ 2026-06-01T20:00:00
    > my name is Sam
    Hello, Sam.
    > my currency is GBP
    Your home currency is GBP.
    > new trip Croatia with Tom, Jess, Ben, Aoife, Chloe and José
    Croatia is open, with you, Tom, Jess, Ben, Aoife, Chloe and José.
    > Chloe and José pay as one
    Chloe and José pay as one in Croatia. Each keeps a share, and their debts go under Chloe.
    > villa 2100, Tom's card
    Tom paid £2,100.00 for villa in Croatia: everyone, £300.00 each. In Croatia, you now owe £300.00.
    > my IBAN is GB82 WEST 1234 5698 7654 32
    Requests to pay you will give GB82 WEST 1234 5698 7654 32.
    @ 2026-06-05T18:00:00
    > I'm in Croatia
    Using EUR until you say “I'm back home”.
    > 1 EUR is 0.85 GBP
    From today, 1 EUR is 0.85 GBP.
    > Aoife joins on the 7th
    Aoife is in Croatia from 7 June.
    1 entry of £2,100.00 is not shared by those who were there. To put that right, say “yes” or “reshare Croatia”.
    > everyone put 50 in the kitty
    You, Tom, Jess, Ben, Chloe and José each put €50.00 (£42.50) in the kitty in Croatia. The kitty holds €300.00 (£255.00).
    > Konzum 87.30 from the kitty
    The kitty paid €87.30 (£74.21) for Konzum in Croatia: everyone, €14.55 each. The kitty holds €212.70 (£180.80).
    @ 2026-06-07T21:00:00
    > Jess paid 16.70 for ice creams, no Ben
    Jess paid €16.70 (£14.20) for ice creams in Croatia: everyone but Ben, about €2.78 each. In Croatia, you are now owed €32.66 (£27.76), and owe £300.00.
    > dinner 266, Chloe and José 2 shares each
    You paid €266.00 (£226.10) for dinner in Croatia: Chloe and José, €59.11 each; the others, about €29.56 each. In Croatia, you are now owed €269.10 (£228.74), and owe £300.00.
    @ 2026-06-10T12:00:00
    > 1 EUR is 0.86 GBP
    From today, 1 EUR is 0.86 GBP.
    > boat 420 from the kitty
    The kitty of Croatia holds €212.70, which does not cover €420.00. Say who put more in, or who paid.
    > Ben paid 420 for the boat
    Ben paid €420.00 (£361.20) for boat in Croatia: everyone, €60.00 each. In Croatia, you are now owed €209.10 (£179.83), and owe £300.00.
    > Tom paid 36 for beers for me, Ben and himself
    Tom paid €36.00 (£30.96) for beers in Croatia: you, Ben and Tom, €12.00 each. In Croatia, you are now owed €197.10 (£169.51), and owe £300.00.
    > Jess flies home on Friday
    Jess's last day in Croatia is 12 June.
    Still to settle: Jess owes Ben €40.19 (£34.56) and Jess owes Tom £300.00.
    1 entry of £2,100.00 is not shared by those who were there. To put that right, say “yes” or “reshare Croatia”.
    @ 2026-06-13T22:00:00
    > fish supper 190 from the kitty
    The kitty paid €190.00 (£163.40) for fish supper in Croatia: everyone, about €31.67 each. The kitty holds €22.70 (£19.52).
    > what's left in the kitty
    The kitty of Croatia holds €22.70 (£19.52). Handed back, it goes to you €22.70. Say “hand back the kitty” once it has.
    > split what's left in the kitty
    The kitty paid you, Tom, Ben, Aoife, Chloe and José about €3.79 (£3.26) each in Croatia. The kitty is empty.
    @ 2026-06-14T19:00:00
    > I'm back home
    Using your home currency again.
    > who owes whom
    Croatia
    Tom owes you €68.36 (£58.12).
    Jess owes you €40.19 (£34.17).
    Aoife owes you €53.09 (£45.13).
    Aoife owes Ben €74.69 (£64.23).
    Chloe owes Ben €243.76 (£209.63).
    You owe Tom £300.00.
    Jess owes Tom £300.00.
    Ben owes Tom £300.00.
    Aoife owes Tom £300.00.
    Chloe owes Tom £600.00.
    Chloe and José pay as one.
    > who owes whom in pounds
    Croatia
    You owe Tom £163.68.
    Jess owes Tom £334.76.
    Ben owes Tom £26.19.
    Aoife owes Tom £409.57.
    Chloe owes Tom £806.98.
    Chloe and José pay as one.
    > what did the trip cost each of us in pounds
    Croatia cost £2,970.06 in all
    Sam £429.02
    Tom £429.02
    Jess £391.46
    Ben £426.64
    Aoife £406.32
    Chloe £443.80
    José £443.80
    > settle Croatia in pounds
    Croatia now settles in GBP, with every entry converted.
    > statement for Jess
    Statement for Jess, Croatia
    1 June: villa, share £300.00 of £2,100.00
    5 June: Jess paid the kitty €50.00
    5 June: Konzum, share €14.55 of €87.30
    7 June: ice creams, paid €16.70, share €2.78 of €16.70
    7 June: dinner, share €29.56 of €266.00
    10 June: boat, share €60.00 of €420.00

    In all: paid £14.19, share £391.46, handed over €50.00.
    Left to settle: Jess pays Tom £334.76.
    > ask Aoife to pay
    Hi Aoife, please pay Tom £409.57 for Croatia.
    > why does Aoife owe Tom
    In Croatia, Aoife owes Tom £409.57.
    Croatia: Aoife owes Tom £409.57
      1  1 June  villa £2,100.00, paid by Tom, split between you, Tom, Jess, Ben, Aoife, Chloe and José  +£300.00
                 taken over from you and Ben                                                             +£109.57
    To save payments, £109.57 of it is what you and Ben owed Tom, in place of what Aoife owed you, Jess, Ben and the kitty.
    > Aoife has paid up
    Aoife paid Tom £409.57 in Croatia. Tom and Aoife are now even.
    > summarise Croatia
    Croatia: £2,970.06 in all
    Sam paid £226.10
    The kitty paid £237.61
    Tom paid £2,130.96
    Jess paid £14.19
    Ben paid £361.20

    To settle up:
    Sam pays Tom £163.68
    Jess pays Tom £334.76
    Ben pays Tom £26.19
    Chloe pays Tom £806.98
    Chloe and José pay as one.
    > everyone has paid up
    You paid Tom £163.68 in Croatia. You and Tom are now even.
    Jess paid Tom £334.76 in Croatia. Tom and Jess are now even.
    Ben paid Tom £26.19 in Croatia. Tom and Ben are now even.
    Chloe paid Tom £806.98 in Croatia. Tom and Chloe are now even.
    > who owes whom
    Nobody owes anything in Croatia. Chloe and José pay as one.
    """

  private static let flat = """
    @ 2026-01-01T10:00:00
    > my name is Sam
    Hello, Sam.
    > new flat Elm Road with Aoife and Ben
    Elm Road is open, with you, Aoife and Ben.
    > rent 1500 on the 1st of every month
    Scheduled rent €1,500.00 in Elm Road every month on the 1st. Posted rent €1,500.00 in Elm Road. The next is on 1 February.
    > wifi 45 on the 5th of every month from Ben's account
    Scheduled wifi €45.00 in Elm Road every month on the 5th, paid by Ben. The next is on Monday 5 January.
    > Aoife paid her rent
    Aoife paid you €500.00 (rent) in Elm Road. You and Aoife are now even.
    > Ben paid me half of what he owes
    Ben paid you €250.00 in Elm Road. Now Ben owes you €250.00.
    @ 2026-01-20T19:00:00
    > bin bags 6
    Posted wifi €45.00 in Elm Road on 5 January, paid by Ben.
    Bin bags €6.00 in Elm Road. Aoife and Ben each owe you €2.00. In Elm Road, you are now owed €239.00.
    > Aoife paid her share of the wifi
    Aoife paid Ben €15.00 (wifi) in Elm Road. Aoife and Ben are now even.
    > Ben moves out on 14 February
    Ben's last day in Elm Road is 14 February.
    Rent from 1 March: you and Aoife, €750.00 each.
    Wifi is on hold from 5 March, as its payer or its sharers have left. Say who pays it, as in “I pay the wifi from now on”, or stop it.
    Still to settle: Ben owes you €237.00.
    > Priya takes his room from 1 March
    Priya is in Elm Road from 1 March.
    Rent from 1 March: you, Aoife and Priya, €500.00 each.
    Wifi is on hold from 5 March, as its payer or its sharers have left. Say who pays it, as in “I pay the wifi from now on”, or stop it.
    Still to settle: Ben owes you €237.00.
    > rent goes up to 1590 from March
    Now rent €1,500.00 in Elm Road every month on the 1st. The next is on 1 February. From 1 March: €1,590.00.
    @ 2026-02-16T19:00:00
    > I pay the wifi from now on
    Posted rent €1,500.00 in Elm Road on 1 February; wifi €45.00 in Elm Road on 5 February, paid by Ben.
    Now wifi €45.00 in Elm Road every month on the 5th. The next is on 5 March.
    > groceries 40
    Groceries €40.00 in Elm Road. Aoife owes you €20.00. In Elm Road, you are now owed €1,244.00.
    > who lives here
    Elm Road has you, Aoife and Priya (from 1 March).
    @ 2026-03-10T19:00:00
    > electricity 295 for January to February, split by days
    Posted rent €1,590.00 in Elm Road on 1 March; wifi €45.00 in Elm Road on Thursday 5 March.
    Electricity €295.00 in Elm Road, split with Aoife and Ben. By days: you 59, Aoife 59 and Ben 45. Aoife owes you €106.78 and Ben owes you €81.44. In Elm Road, you are now owed €2,522.22.
    > the February gas bill came, 84
    Is it for those who were there in February: you, Aoife and Ben, by their days? If not, today's members share it.
    > yes
    February gas bill €84.00 in Elm Road, split with Aoife and Ben. By days: you 28, Aoife 28 and Ben 14. Aoife owes you €33.60 and Ben owes you €16.80. In Elm Road, you are now owed €2,572.62.
    > who owes whom
    Elm Road
    Aoife owes you €1,222.38.
    Ben owes you €805.24.
    Priya owes you €545.00.
    > Ben paid me everything he owes
    Ben paid you €805.24 in Elm Road. You and Ben are now even.
    @ 2026-03-28T19:00:00
    > plumber 90 on the 25th
    Plumber €90.00 in Elm Road on Wednesday 25 March. Aoife and Priya each owe you €30.00. In Elm Road, you are now owed €1,827.38.
    > Aoife moved out on the 22nd
    Aoife's last day in Elm Road is 22 March.
    Rent from 1 April: you and Priya, €795.00 each.
    Wifi from 5 April: you and Priya, €22.50 each.
    Still to settle: Aoife owes you €1,252.38.
    1 entry of €90.00 is not shared by those who were there. To put that right, say “yes” or “reshare Elm Road”.
    > reshare Elm Road
    Changed: Plumber €90.00 in Elm Road on Wednesday 25 March. Priya owes you €45.00. In Elm Road, you are now owed €1,812.38.
    > history of the plumber
    Entry 15 has 2 versions.
      2026-03-28 19:00  made by you     plumber €90.00 in Elm Road on Wednesday 25 March, split with Aoife and Priya (housing, you €30.00, Aoife €30.00, Priya €30.00)
      2026-03-28 19:00  changed by you  plumber €90.00 in Elm Road on Wednesday 25 March (housing, you €45.00, Priya €45.00)
    > what bills are due
    Due: rent €1,590.00 on Wednesday 1 April and wifi €45.00 on 5 April.
    > statement for Priya
    Statement for Priya, Elm Road
    1 March: rent, share €530.00 of €1,590.00
    5 March: wifi, share €15.00 of €45.00
    25 March: plumber, share €45.00 of €90.00

    In all: paid nothing, share €590.00.
    Left to settle: Priya pays Sam €590.00.
    """

  @Test func tenDaysForSeven() throws { try Home().play(Self.trip) }

  @Test func threeMonthsOfAFlatWithAMove() throws { try Home().play(Self.flat) }
}
