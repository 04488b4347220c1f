# Bash completion for carom and carom-view. It reads their --help, so it fits any release.

_carom_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@" -- "$word")
}

# A flag's value, by the name that the help gives it.
_carom_value() {
  case $1 in
    FILE | OUT) compopt -o filenames; _carom_offer -f ;;
    DIR) compopt -o filenames; _carom_offer -d ;;
    *'|'*) _carom_offer -W "${1//|/ }" ;;
  esac
}

_carom_scenario() {
  local extension
  compopt -o filenames
  _carom_offer -d
  for extension in yaml yml json jsonl csv; do
    _carom_offer -f -X "!*.$extension"
  done
}

_carom() {
  local program=${COMP_WORDS[0]/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]}
  local flag=${COMP_WORDS[COMP_CWORD - 1]} command=() help line flags=
  local flag_line='^  ((-[a-zA-Z]), )?(--[a-z-]+)([ =]([^ ]+))?'
  COMPREPLY=()

  # Bash makes a word of the = in --flag=value.
  [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word == = ]] && word=
  [[ $program != *carom-view && $COMP_CWORD -gt 1 ]] && command=("${COMP_WORDS[1]}")
  help=$("$program" "${command[@]}" --help 2>/dev/null) || return

  while IFS= read -r line; do
    [[ $line =~ $flag_line ]] || continue
    flags+=" ${BASH_REMATCH[3]}"
    if [[ ${BASH_REMATCH[5]} && ($flag == "${BASH_REMATCH[3]}" || $flag == "${BASH_REMATCH[2]}") ]]
    then
      _carom_value "${BASH_REMATCH[5]}"
      return
    fi
  done <<<"$help"

  if [[ $word == -* ]]; then
    _carom_offer -W "$flags"
  elif [[ $help == *$'\nCommands:\n'* ]]; then
    _carom_offer -W "$(sed -n '/^Commands:/,/^$/s/^  \([a-z-]*\) .*/\1/p' <<<"$help")"
  elif [[ ${help%%$'\n\n'*} =~ FILE|PATH|' A B' ]]; then
    _carom_scenario
  fi
}

complete -F _carom carom carom-view
