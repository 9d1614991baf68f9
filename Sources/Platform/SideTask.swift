import Synchronization

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

/// Work that runs on another core while the caller goes on. Dispatch would do the same, but lengthens every start.
///
/// Until the value is taken, the caller must not change what the work reads, nor read what it changes.
package final class SideTask<Value> {
  private var thread: pthread_t?
  private let outcome = Outcome()

  private final class Outcome {
    var value: Value?
    let isThere = Atomic(false)
  }

  /// Where no thread can be had, the work is done at once.
  package init(_ work: @escaping () -> Value) {
    let job = Unmanaged.passRetained(
      Job { [outcome] in
        outcome.value = work()
        outcome.isThere.store(true, ordering: .releasing)
      })
    #if canImport(Glibc)
      var started = pthread_t()
    #else
      var started: pthread_t?
    #endif
    if pthread_create(&started, nil, { runJob($0) }, job.toOpaque()) == 0 {
      thread = started
    } else {
      job.takeRetainedValue().run()
    }
  }

  deinit { wait() }

  package var hasEnded: Bool { outcome.isThere.load(ordering: .acquiring) }

  /// Waits for the work to end.
  package func result() -> Value {
    wait()
    guard let value = outcome.value else { preconditionFailure("work that has ended has a value") }
    return value
  }

  private func wait() {
    if let thread { pthread_join(thread, nil) }
    thread = nil
  }
}

private final class Job {
  let run: () -> Void

  init(_ run: @escaping () -> Void) { self.run = run }
}

private func runJob(_ job: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? {
  if let job { Unmanaged<Job>.fromOpaque(job).takeRetainedValue().run() }
  return nil
}
