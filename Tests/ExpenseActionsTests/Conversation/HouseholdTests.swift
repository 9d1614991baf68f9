import TestSupport
import Testing

struct HouseholdTests {
  @Test func twoPeopleKeepHouseForThreeMonths() throws {
    try Home().play(
      """
      @ 2026-03-24T19:00:00
      > my name is Sam
      Hello, Sam.
      > new group Home with Anna
      Home is open, with you and Anna.
      > Home is a joint account
      Home is a joint account: nobody owes anybody there.
      > set groceries limit to 500 a month
      Limit on groceries in Home: €500.00 a month. €500.00 left this month.
      > set fun money to 100 a month, rolling over
      Limit on fun money in Home: €100.00 a month, rolling over. €100.00 left this month.
      > salary 2400 on the 25th of every month
      Scheduled salary €2,400.00 in Home every month on the 25th. The next is tomorrow.
      > Anna earns 2000 on the 28th of every month in Home
      Scheduled pay €2,000.00 in Home every month on the 28th, received by Anna. The next is on Saturday 28 March.
      > rent 1200 on the 1st of every month
      Scheduled rent €1,200.00 in Home every month on the 1st. The next is on 1 April.
      > electricity every month around the 12th
      Scheduled electricity (amount varies) in Home every month on the 12th. The next is on 12 April.
      > save 300 a month
      Scheduled savings €300.00 every month on the 1st. The next is on 1 April.
      > got groceries
      How much did you spend?
      > 84.20
      Groceries €84.20 in Home. €415.80 left for groceries in Home this month.
      @ 2026-04-02T18:00:00
      > Anna paid 130 for groceries in Home
      Posted salary €2,400.00 in Home on 25 March; pay €2,000.00 in Home on Saturday 28 March, received by Anna; rent €1,200.00 in Home yesterday.
      Groceries €130.00 in Home, paid by Anna. €370.00 left for groceries in Home this month.
      > I paid the rent
      Already in the books as entry 4: rent €1,200.00 in Home yesterday.
      > cinema 24 from fun money in Home
      Cinema €24.00 in Home. €176.00 left for fun money in Home this month.
      > who owes whom
      Nobody owes anything in Home.
      > how much can I spend until payday
      You can spend €2,746.00 until payday on 25 April, which is €119.39 a day.
           Income   €4,400.00
        -  Bills    €1,200.00
        -  Savings    €300.00
        -  Spent      €154.00
        =  Left     €2,746.00
      That leaves out electricity, of no known amount.
      @ 2026-04-13T08:00:00
      > paid the electricity
      How much is the electricity?
      > 96
      Electricity €96.00 in Home.
      That settles the one due yesterday.
      > Anna paid 340 for groceries in Home
      Groceries €340.00 in Home, paid by Anna. Only €30.00 left for groceries in Home this month.
      > move 50 from fun money to groceries
      €126.00 left for fun money in Home this month. €80.00 left for groceries in Home this month.
      > how much is left
        Groceries in Home  ██░░░░░░░░   €80.00 left  of €550.00 this month  €4.44 a day
        Fun money in Home  █████████░  €126.00 left  of €150.00 this month  €7.00 a day
      @ 2026-05-04T20:00:00
      > rent goes up to 1250
      Posted salary €2,400.00 in Home on 25 April; pay €2,000.00 in Home on Tuesday 28 April, received by Anna; rent €1,200.00 in Home on Friday 1 May.
      Now rent €1,250.00 in Home every month on the 1st. The next is on 1 June.
      > can we afford 600 for groceries
      No. It would be €100.00 over the limit on groceries in Home this month. It would leave €2,204.00 to spend until payday on 25 May.
      > what bills are due
      Due: electricity (amount varies) on 12 May and rent €1,250.00 on 1 June.
      @ 2026-06-02T20:00:00
      > electricity 88 on May 14th
      Posted salary €2,400.00 in Home on 25 May; pay €2,000.00 in Home on Thursday 28 May, received by Anna; rent €1,250.00 in Home yesterday.
      Electricity €88.00 in Home on 14 May.
      That settles the one due on 12 May.
      > how much is left
        Groceries in Home  ██████████  €500.00 left  of €500.00 this month  €17.24 a day
        Fun money in Home  ██████████  €326.00 left  of €326.00 this month  €11.24 a day
      > how much can I spend until payday
      You can spend €2,762.00 until payday on 25 June, which is €120.08 a day.
           Income   €4,400.00
        -  Bills    €1,338.00
        -  Savings    €300.00
        -  Spent        €0.00
        =  Left     €2,762.00
      > who owes whom
      Nobody owes anything in Home.
      """)
  }
}
