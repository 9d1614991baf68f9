import Testing

struct HouseholdTests {
  @Test func twoPeopleKeepHouseForThreeMonths() throws {
    try Home().play(
      """
      @ 2026-03-24T19:00:00
      > my name is Sam
      > new group Home with Anna
      > Home is a joint account
      > set groceries limit to 500 a month
      > set fun money to 100 a month, rolling over
      > salary 2400 on the 25th of every month
      > Anna earns 2000 on the 28th of every month in Home
      > rent 1200 on the 1st of every month
      > electricity every month around the 12th
      > save 300 a month
      > got groceries
      > 84.20
      @ 2026-04-02T18:00:00
      > Anna paid 130 for groceries in Home
      > I paid the rent
      > cinema 24 from fun money in Home
      > who owes whom
      > how much can I spend until payday
      @ 2026-04-13T08:00:00
      > paid the electricity
      > 96
      > Anna paid 340 for groceries in Home
      > move 50 from fun money to groceries
      > how much is left
      @ 2026-05-04T20:00:00
      > rent goes up to 1250
      > can we afford 600 for groceries
      > what bills are due
      @ 2026-06-02T20:00:00
      > electricity 88 on May 14th
      > how much is left
      > how much can I spend until payday
      > who owes whom
      """)
  }
}
