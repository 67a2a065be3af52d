#compdef rtg
# Completion for rtg in zsh. Add this line to ~/.zshrc:
#   eval "$(rtg completion zsh)"

_rtg() {
  local -a question offers
  # A flag depends on all that was typed, any other word only on the command.
  if [[ $PREFIX == -* ]]; then
    question=(${words[2,CURRENT-1]} $PREFIX)
  elif ((CURRENT > 2)); then
    question=($words[2])
  fi
  offers=(${(f)"$(${~words[1]} $question --generate-shell-completion 2>/dev/null)"})

  local result=1
  _describe 'command or flag' offers && result=0
  # The first word may also be a file.
  if ((result != 0 || CURRENT == 2)); then
    _files && result=0
  fi
  return result
}

if [[ $funcstack[1] == _rtg ]]; then
  _rtg # this script was saved as _rtg on the fpath
else
  (($+functions[compdef])) || { autoload -Uz compinit && compinit }
  compdef _rtg rtg
fi
