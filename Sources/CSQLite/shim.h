#include <sqlite3.h>

// The SQL uses ON CONFLICT ... DO UPDATE, which would otherwise fail only when the first expense is saved.
#if SQLITE_VERSION_NUMBER < 3024000
#error "quickspend needs SQLite 3.24 or newer."
#endif

// Swift cannot call a function that takes any number of arguments.
static inline int quickspend_skip_checkpoint_on_close(sqlite3 *db) {
  return sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)0);
}
