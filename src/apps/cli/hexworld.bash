# Bash completion for hexworld. Commands, options, parameters and their values all come from the program.

# Prints the first word of each row under a heading of a --help text.
_hexworld_rows() {
    sed -n "/^$1/,/^\$/s/^  \([^ ]*\).*/\1/p" <<<"$2"
}

# Prints what may follow a flag: words, or FILE or DIR for the shell to complete.
_hexworld_values() {
    local program=$1 help=$2 flag=$3 name=${3#--}
    case $flag in
    --preset) _hexworld_rows Presets "$help" ;;
    --outputs) _hexworld_rows Outputs "$help" ;;
    --zoom) echo 2 4 8 16 32 64 1/{2,4,8,16,32,64,128,256,512,1024} ;;
    *)
        sed -n "s/^  $flag \(FILE\|DIR\|[a-z0-9]*|[a-z0-9|]*\) .*/\1/p" <<<"$help" | tr '|' ' '
        "$program" params | grep -B1 "^${name//-/_} =" |
            sed -n -e 's/^# Range: a file, .*/FILE/p' \
                -e 's/^# Range: \([a-z]*\) or \([a-z]*\)\..*/\1 \2/p' -e 's/^# Range: .*, or \([a-z]*\)\..*/\1/p'
        ;;
    esac
}

_hexworld() {
    local program=${1/#\~/$HOME} word=${COMP_WORDS[COMP_CWORD]} flag=${COMP_WORDS[COMP_CWORD - 1]}
    local command=generate help words prefix=
    ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]] && command=${COMP_WORDS[1]}
    help=$("$program" help "$command" 2>/dev/null)

    # Bash makes a word of the = in --flag=value.
    [[ $word == = ]] && word=
    [[ $flag == = ]] && flag=${COMP_WORDS[COMP_CWORD - 2]}
    [[ $flag =~ ^--[a-z_-]+$ ]] || flag=

    if [[ $word == -* ]]; then
        words=$(_hexworld_rows Options "$help" | grep -v '<')
        if [[ $help == *'--<parameter>'* ]]; then
            words+=" $("$program" params | sed -n 's/^\([a-z_]*\) =.*/--\1/p' | tr _ -)"
        fi
        ((COMP_CWORD == 1)) && words+=' --version'
    elif ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        words=$(_hexworld_rows Commands "$("$program" --help)")
    elif [[ -n $flag && $help != *$'\n'"  $flag  "* ]]; then
        words=$(_hexworld_values "$program" "$help" "$flag")
        [[ $flag == --outputs && $word == *,* ]] && prefix=${word%,*},
    elif [[ ${help%%$'\n'*} == *WORLD* ]]; then
        words=FILE
    fi

    case $words in
    FILE | DIR)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -A "$([[ $words == DIR ]] && echo directory || echo file)" -- "$word")
        ;;
    *) mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "${word#"$prefix"}") ;;
    esac
}

complete -F _hexworld hexworld
