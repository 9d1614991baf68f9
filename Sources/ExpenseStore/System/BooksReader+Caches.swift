import CSQLite

extension BooksReader {
  /// Holds all the books that this process opens to one budget for the pages that they keep in memory.
  package static func limitCaches(toBytes limit: Int) { sqlite3_soft_heap_limit64(Int64(limit)) }

  /// For a process that sets no such budget, before it opens any books. Counting takes a lock for each allocation.
  package static func stopCountingMemory() { quickspend_stop_counting_memory() }
}
