#include <errno.h>
#include <iconv.h>
#include <uchardet/uchardet.h>
