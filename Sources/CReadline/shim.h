#include <stdio.h>

#include <readline/readline.h>

// libedit, which macOS offers under readline's name, calls itself 4.2 and lacks the calls for signals.
#if !defined(RL_READLINE_VERSION) || RL_READLINE_VERSION < 0x0700
#error "quickspend needs GNU readline 7 or newer, not libedit. On macOS: brew install readline pkgconf"
#endif

#include <readline/history.h>

// The variable is const only from readline 8.2 on. Swift sees two types there, while C takes this for either.
static inline void set_word_break_characters(char *characters) { rl_completer_word_break_characters = characters; }
