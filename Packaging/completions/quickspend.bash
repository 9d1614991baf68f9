# shellcheck shell=bash
_quickspend() {
  mapfile -t COMPREPLY < <(command quickspend --complete -- "${COMP_WORDS[*]:1:COMP_CWORD}" 2>/dev/null)
  local index
  for index in "${!COMPREPLY[@]}"; do
    # Names come from other people's files too, so none may reach the line unquoted.
    printf -v "COMPREPLY[index]" %q "${COMPREPLY[index]}"
    COMPREPLY[index]=${COMPREPLY[index]/#\\~/\~}
  done
  [[ ${COMPREPLY[0]-} != */ ]] || compopt -o nospace
}
complete -F _quickspend quickspend
