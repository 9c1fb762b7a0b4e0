# Gives the script that reads it a new Windows of its own, which ends with it.
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill; wineserver --wait; rm -r "$WINEPREFIX"' EXIT
# Started by a test, Wine's services would keep its pipes open.
wineserver --persistent
wineboot --init &>/dev/null
