import ExpenseModel
import IntentParser

extension Interpretation {
  /// Which rule took which words, for the best reading and the runner-up.
  package func text(on screen: Screen) -> String {
    ReadingText(interpretation: self).lines(on: screen).text(on: screen)
  }

  package var json: String { ReadingJSON.object(for: self, say: ReadingText(interpretation: self).heading).text }
}
