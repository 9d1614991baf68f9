import ExpenseModel
import ExpenseStore
import Platform

/// Backups that a process of their own makes, so that no turn waits. However many turns ask, there is one at a time.
struct UnattendedBackups {
  let vault: Vault

  private var shelf: BackupShelf { BackupShelf(surroundings: vault.surroundings) }
  private var batonPath: String { shelf.folder.inside(".running") }

  /// Says whether a process will see to them.
  func start() -> Bool {
    let surroundings = vault.surroundings
    guard let program = surroundings.ownProgram else { return false }
    guard let baton = Baton(takingAt: batonPath) else { return true }
    let gently = surroundings.program(named: "nice").map { [$0] } ?? []
    return surroundings.programs.launch(gently + [program, "--back-up-if-due"], handing: baton)
  }

  /// Goes on until the mirror has every change, since a turn that found the baton taken counts on that.
  func make() throws {
    var baton: Baton?
    repeat {
      let newest = try? newestChange()
      try makeKeepingFailure()
      baton = nil
      Baton.dropHanded(at: batonPath)
      if shelf.plan.mirror != nil, try newestChange() != newest { baton = Baton(takingAt: batonPath) }
    } while baton != nil
  }

  private func newestChange() throws -> Identifier? { try vault.reading { try $0.newestChange() } }

  private func makeKeepingFailure() throws {
    do { try BackupWriter(vault: vault).makeDue() } catch let error as StoreError {
      try? BackupPlan.update(in: shelf.folder) { $0.failure = error }
      throw error
    }
  }
}
