import Grammars

/// The `qs` command for each shell. It quotes the rest of the line when Enter is pressed, before the shell can turn
/// "$12.50" into "2.50" or stall on "Anna's".
///
/// A phrase in single quotes is left alone, so that a line from the history runs again. One in double quotes loses
/// them and keeps its "$".
enum Shell: String, CaseIterable {
  case bash, zsh, fish

  var script: String {
    switch self {
    case .bash: Self.bashScript
    case .zsh: Self.zshScript
    case .fish: Self.fishScript
    }
  }

  /// Before 4.4, bash cannot requote the line. A `qs` that ran all the same would book "$12.50" as 2.50.
  private static let bashScript = #"""
    case $BASH_VERSION in
    [123].* | 4.[0-3].*)
    qs() { printf '%s\n' \#(quoted(Say.bashTooOld)) >&2; return 2; }
    ;;
    *)
    \#(newBashScript)
    ;;
    esac
    """#

  private static func quoted(_ text: String) -> String {
    "'" + text.split(separator: "'", omittingEmptySubsequences: false).joined(separator: #"'\''"#) + "'"
  }

  private static let newBashScript = #"""
    qs() { command quickspend "$@"; }
    _qs_quote() {
      [[ $READLINE_LINE =~ ^\ *qs\ +((--[a-z-]+\ +)*)(.*[^\ ])\ *$ ]] || return 0
      local flags=${BASH_REMATCH[1]} phrase=${BASH_REMATCH[3]}
      [[ $phrase == \'*\' || $phrase == --* ]] && return
      [[ $phrase =~ ^\"([^\"]*)\"$ ]] && phrase=${BASH_REMATCH[1]}
      READLINE_LINE="qs $flags${phrase@Q}"
    }
    _qs_complete() {
      [[ ${COMP_LINE:0:COMP_POINT} =~ ^\ *qs\ +(--[a-z-]+\ +)*(.*)$ ]] || return 0
      local phrase=${BASH_REMATCH[2]} word
      # bash replaces $2, which after an apostrophe is many words.
      local head=${phrase%"${phrase##* }"} kept=$((${#phrase} - ${#2}))
      COMPREPLY=()
      while IFS= read -r word; do
        word=$head$word
        COMPREPLY+=("${word:kept}")
      done < <(command quickspend --complete -- "$phrase")
      ((${#COMPREPLY[@]} == 1)) || return 0
      [[ $COMPREPLY == */ ]] || COMPREPLY+=" "
      # A lone candidate would have the apostrophe closed after it.
      [[ $phrase == *[\'\"]* ]] && COMPREPLY+=("$COMPREPLY ")
      compopt -o nospace
    }
    complete -F _qs_complete qs
    if [[ $- == *i* ]]; then
      for _qs_keymap in emacs vi-insert vi-command; do
        bind -m $_qs_keymap -x '"\C-x\C-_q": _qs_quote'
        bind -m $_qs_keymap '"\C-x\C-_a": accept-line'
        bind -m $_qs_keymap '"\C-m": "\C-x\C-_q\C-x\C-_a"'
        bind -m $_qs_keymap '"\C-j": "\C-x\C-_q\C-x\C-_a"'
      done
      unset _qs_keymap
    fi
    """#

  /// Tab is a widget here, since zsh's own completion would requote a line that has an apostrophe.
  private static let zshScript = #"""
    qs() { command quickspend "$@" }
    _qs_accept() {
      local MATCH MBEGIN MEND match mbegin mend
      if [[ $BUFFER =~ '^ *qs +((--[a-z-]+ +)*)(.*[^ ]) *$' ]]; then
        local flags=$match[1] phrase=$match[3]
        if [[ $phrase != \'*\' && $phrase != --* ]]; then
          [[ $phrase =~ '^"([^"]*)"$' ]] && phrase=$match[1]
          BUFFER="qs $flags${(qq)phrase}"
        fi
      fi
      zle _qs_previous_accept
    }
    _qs_tab() {
      local MATCH MBEGIN MEND match mbegin mend
      [[ $LBUFFER =~ '^ *qs +(--[a-z-]+ +)*(.*)$' ]] || { zle ${_qs_previous_tab:-expand-or-complete}; return }
      local -a found=(${(f)"$(command quickspend --complete -- "$match[2]")"})
      local typed=${LBUFFER##* } common=$found[1] word
      for word in $found; do
        while [[ ${(L)word} != "${(L)common}"* ]]; do common=${common%?}; done
      done
      (( $#found == 1 )) && [[ $common != */ ]] && common+=" "
      (( $#common >= $#typed )) && LBUFFER=${LBUFFER%"$typed"}$common
      if (( $#found > 1 )); then zle -M -- "${(j:, :)found}"; fi
    }
    if [[ -o zle ]] && (( ! $+widgets[_qs_tab] )); then
      zle -A accept-line _qs_previous_accept
      zle -N accept-line _qs_accept
      _qs_previous_tab=${$(bindkey '^I')[2]}
      zle -N _qs_tab
      bindkey -M emacs '^I' _qs_tab
      bindkey -M viins '^I' _qs_tab
    fi
    """#

  private static let fishScript = #"""
    function qs; command quickspend $argv; end
    function _qs_execute
      set -l parts (string match -r -- '^ *(qs +(?:--[a-z-]+ +)*)(.*[^ ]) *$' (commandline | string collect))
      if set -q parts[3]; and not string match -qr -- '^(\'.*\'$|--)' $parts[3]
        set -l phrase (string replace -r -- '^"([^"]*)"$' '$1' $parts[3] |
          string replace -a -- \\ \\\\ | string replace -a -- \' \\\')
        commandline -r -- "$parts[2]'$phrase'"
      end
      commandline -f execute
    end
    for mode in default insert
      bind -M $mode \r _qs_execute
      bind -M $mode \n _qs_execute
    end
    complete -c qs -f -a '(command quickspend --complete -- (commandline -cp | string replace -r "^ *qs +(--\S+ +)*" ""))'
    """#
}
