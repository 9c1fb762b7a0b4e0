# Gives the script that reads it a new Windows of its own, which ends with it.
WINEPREFIX=$(mktemp -d)
export WINEPREFIX WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
trap 'wineserver --kill; wineserver --wait; rm -r "$WINEPREFIX"' EXIT
# Started by a test, Wine's services would keep its pipes open.
wineserver --persistent
wineboot --init &>/dev/null
# So would its desktop, which stays only while some program has a window.
wine start notepad &>/dev/null
