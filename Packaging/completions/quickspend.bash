# shellcheck shell=bash
# Keeps to bash 3.2, which macOS ships: no mapfile and no compopt.
_quickspend() {
  local word line="${COMP_WORDS[*]:1:COMP_CWORD}"
  COMPREPLY=()
  while IFS= read -r word; do
    # Names come from other people's files too, so none may reach the line unquoted.
    printf -v word %q "$word"
    word=${word/#\\~/\~}
    COMPREPLY+=("$word")
  done < <(command quickspend --complete -- "$line" 2>/dev/null)
  # A finished word gets its space, but a folder is only the start of a path.
  if [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} != */ ]]; then COMPREPLY[0]+=" "; fi
}
complete -o nospace -F _quickspend quickspend
