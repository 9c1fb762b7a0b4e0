# Bash completion for sightline and sightline-cli. Commands and options are read from each program's own help.
_sightline() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} program=$1 choices
    case $before in
    --style) choices="columns rows words" ;;
    --notation) choices="san figurines long old" ;;
    --encoding) choices="windows-1250 windows-1251 windows-1252 ISO-8859-2 KOI8-R GBK Big5 Shift_JIS" ;;
    --bottom) choices="white black" ;;
    *)
        if [[ $word == -* && $program == *-cli ]] && ((COMP_CWORD > 1)); then
            choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | grep -oE -- '--[a-z]+')
        elif [[ $word == -* && $program == *-cli ]]; then
            choices="--help --version"
        elif [[ $word == -* ]]; then
            choices=$("$program" --help | grep -oE -- '--[a-z]+')
        elif [[ $program == *-cli ]] && ((COMP_CWORD == 1)); then
            choices=$("$program" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
        fi
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word" | sort -u)
}
complete -o default -F _sightline sightline sightline-cli
