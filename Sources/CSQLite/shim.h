#include <sqlite3.h>

// For ON CONFLICT ... DO UPDATE and SQLITE_FCNTL_DATA_VERSION.
#if SQLITE_VERSION_NUMBER < 3026000
#error "quickspend needs SQLite 3.26 or newer."
#endif

// Swift cannot call a function that takes any number of arguments.
static inline int quickspend_skip_checkpoint_on_close(sqlite3 *db) {
  return sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)0);
}

static inline int quickspend_stop_counting_memory(void) { return sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); }

// A byte of the main file, or -1. It goes through SQLite's descriptor, since closing another would drop its locks.
static inline int quickspend_byte_of_file(sqlite3 *db, sqlite3_int64 offset) {
  sqlite3_file *file = 0;
  unsigned char byte;
  sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  return file && file->pMethods && file->pMethods->xRead(file, &byte, 1, offset) == SQLITE_OK ? byte : -1;
}

// Without this, a statement with a pattern among its values is prepared a second time.
static inline int quickspend_plan_without_values(sqlite3 *db) {
  return sqlite3_db_config(db, SQLITE_DBCONFIG_ENABLE_QPSG, 1, (int *)0);
}
