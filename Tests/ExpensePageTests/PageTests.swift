import Foundation
import TestSupport
import Testing

struct PageTests {
  @Test func aPageStandsAloneAndKeepsTextAsText() throws {
    let home = try Home.diary()
    try home.done("rename the coffee to <script>alert('x')</script> & co")
    let path = home.path + "/march report.html"
    try home.done("report for March to \(path)")
    let page = try String(contentsOfFile: path, encoding: .utf8)
    #expect(page.contains("March 2026") && page.contains("€132.50") && page.contains("&#60;script&#62;"))
    #expect(!page.contains("<script") && !page.contains("src=") && !page.contains("href=") && !page.contains("lidl"))
    #expect(try home.say("report for February to \(path)").status == .question)
    #expect(try String(contentsOfFile: path, encoding: .utf8) == page)
  }

  @Test func aGroupsPageHoldsNothingPersonal() throws {
    let home = try Home.world("therapy 90", "hotel 400 in Lisbon")
    try home.done("report for Lisbon to \(home.path)/trip.html")
    let page = try String(contentsOfFile: home.path + "/trip.html", encoding: .utf8)
    #expect(page.contains("€400.00") && page.contains("Anna pays Sam") && !page.contains("therapy"))
  }
}
