/// The `qs` command for each shell. It quotes the rest of the line when Enter is pressed, before the shell can turn
/// "$12.50" into "2.50" or stall on "Anna's".
enum Shell: String {
  case bash, zsh, fish

  var script: String {
    switch self {
    case .bash:
      #"""
      qs() { command quickspend "$@"; }
      _qs_quote() {
        [[ $READLINE_LINE =~ ^\ *qs\ +((--[a-z-]+\ +)*)([^\ ].*)$ ]] || return 0
        local flags=${BASH_REMATCH[1]} phrase=${BASH_REMATCH[3]}
        [[ $phrase == \'*\' || $phrase == --* ]] || READLINE_LINE="qs $flags${phrase@Q}"
      }
      _qs_complete() {
        local line=${COMP_LINE:0:COMP_POINT}
        mapfile -t COMPREPLY < <(command quickspend --complete -- "${line#* }")
      }
      complete -F _qs_complete qs quickspend
      if [[ $- == *i* ]]; then
        for _qs_keymap in emacs vi-insert; do
          bind -m $_qs_keymap -x '"\C-x\C-_q": _qs_quote'
          bind -m $_qs_keymap '"\C-x\C-_a": accept-line'
          bind -m $_qs_keymap '"\C-m": "\C-x\C-_q\C-x\C-_a"'
          bind -m $_qs_keymap '"\C-j": "\C-x\C-_q\C-x\C-_a"'
        done
        unset _qs_keymap
      fi
      """#
    case .zsh:
      #"""
      qs() { command quickspend "$@" }
      _qs_accept() {
        if [[ $BUFFER =~ '^ *qs +((--[a-z-]+ +)*)([^ ].*)$' ]]; then
          local flags=$match[1] phrase=$match[3]
          [[ $phrase == \'*\' || $phrase == --* ]] || BUFFER="qs $flags${(qq)phrase}"
        fi
        zle _qs_previous_accept
      }
      _qs_complete() { reply=(${(f)"$(command quickspend --complete -- "${LBUFFER#* }")"}) }
      _qs_complete_new() { local -a reply; _qs_complete; compadd -Q -U -a reply }
      if (( $+functions[compdef] )); then compdef _qs_complete_new qs quickspend; else compctl -Q -U -K _qs_complete qs quickspend; fi
      if [[ -o zle && $widgets[accept-line] != *_qs_accept ]]; then
        [[ $widgets[accept-line] == builtin ]] && _qs_previous_accept() { zle .accept-line } && zle -N _qs_previous_accept || zle -A accept-line _qs_previous_accept
        zle -N accept-line _qs_accept
      fi
      """#
    case .fish:
      #"""
      function qs; command quickspend $argv; end
      function _qs_execute
        set -l parts (commandline | string match -r '^ *(qs +(?:--[a-z-]+ +)*)([^ ].*)$')
        if set -q parts[3]; and not string match -qr -- '^(\'.*\'$|--)' $parts[3]
          commandline -r -- $parts[2]"'"(string replace -ra -- '([\\\\\'])' '\\\\\\\\$1' $parts[3])"'"
        end
        commandline -f execute
      end
      for mode in default insert
        bind -M $mode \r _qs_execute
        bind -M $mode \n _qs_execute
      end
      for name in qs quickspend
        complete -c $name -f -a '(command quickspend --complete -- (commandline -cp | string replace -r "^ *\S+ " ""))'
      end
      """#
    }
  }
}
