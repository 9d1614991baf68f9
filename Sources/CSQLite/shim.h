#include <sqlite3.h>

// The SQL uses ON CONFLICT ... DO UPDATE, which would otherwise fail only when the first expense is saved.
#if SQLITE_VERSION_NUMBER < 3024000
#error "quickspend needs SQLite 3.24 or newer."
#endif
