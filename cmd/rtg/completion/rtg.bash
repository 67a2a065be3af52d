# Completion for rtg in bash. Add this line to ~/.bashrc:
#   eval "$(rtg completion bash)"

_rtg() {
  local program=${1/#\~/$HOME} current=$2 typed question offer
  read -ra typed <<<"${COMP_LINE:0:COMP_POINT}"
  # A flag depends on all that was typed, any other word only on the command.
  if [[ $current == -* ]]; then
    question=("${typed[@]:1}")
  elif ((COMP_CWORD > 1)); then
    question=("${typed[1]}")
  fi

  COMPREPLY=()
  while IFS=: read -r offer _; do
    [[ -n $offer && $offer == "$current"* ]] && COMPREPLY+=("$offer")
  done <<<"$("$program" "${question[@]}" --generate-shell-completion 2>/dev/null)"

  # The first word may also be a file. Where nothing is offered, bash offers files itself.
  if ((COMP_CWORD == 1 && ${#COMPREPLY[@]} > 0)); then
    while IFS= read -r offer; do
      [[ -n $offer ]] && COMPREPLY+=("$offer")
    done <<<"$(compgen -f -- "$current")"
  fi
  return 0
}

complete -o default -o filenames -F _rtg rtg
