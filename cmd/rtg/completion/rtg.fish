# Completion for rtg in fish. Add this line to ~/.config/fish/config.fish:
#   rtg completion fish | source

function __rtg_offers
    set -l typed (commandline -opc)
    set -l current (commandline -ct)
    set -l program (string replace -r '^~' $HOME -- $typed[1])
    # A flag depends on all that was typed, any other word only on the command.
    set -l question $typed[2]
    if string match -q -- '-*' $current
        set question $typed[2..] $current
    end
    command -q $program; or return
    $program $question --generate-shell-completion 2>/dev/null | string replace : \t
end

# fish offers files as well.
complete -c rtg -e
complete -c rtg -a '(__rtg_offers)'
