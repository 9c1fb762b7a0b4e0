; Installs for one user, so it needs no administrator. The user's work lies elsewhere, and is never touched.
Target amd64-unicode
Name Sightline
OutFile "Sightline-${VERSION}-setup.exe"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
BrandingText "Sightline ${VERSION}"

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sightline"
InstallDir "$LOCALAPPDATA\Programs\Sightline"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include FileFunc.nsh
!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "cmake/sightline.ico"
!define MUI_UNICON "cmake/sightline.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\sightline.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WorkStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString ChessGames ${LANG_ENGLISH} "Chess games"
LangString ChessGames ${LANG_GERMAN} "Schachpartien"
LangString ChessGames ${LANG_SPANISH} "Partidas de ajedrez"
LangString CloseIt ${LANG_ENGLISH} "Sightline is open. Close it, then try again."
LangString CloseIt ${LANG_GERMAN} "Sightline ist geöffnet. Schließe es und versuche es noch einmal."
LangString CloseIt ${LANG_SPANISH} "Sightline está abierto. Ciérralo y vuelve a intentarlo."
LangString TooOld ${LANG_ENGLISH} "Sightline needs Windows 10, version 1903, or later."
LangString TooOld ${LANG_GERMAN} "Sightline braucht Windows 10, Version 1903, oder neuer."
LangString TooOld ${LANG_SPANISH} "Sightline necesita Windows 10, versión 1903, o posterior."
LangString WorkStays ${LANG_ENGLISH} "This removes the program. Your players, games and progress stay on this computer."
LangString WorkStays ${LANG_GERMAN} "Das Programm wird entfernt. Spieler, Partien und Fortschritte bleiben auf diesem Computer."
LangString WorkStays ${LANG_SPANISH} "Se quitará el programa. Los jugadores, las partidas y el progreso se quedan en este ordenador."

; A program that is running cannot be opened for writing.
!macro AwaitClosing PROGRAM
    ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(CloseIt)" /SD IDCANCEL IDCANCEL'
            Abort "$(CloseIt)"
        ${EndIf}
    ${Loop}
!macroend

!macro AwaitClosingOfAll
    !insertmacro AwaitClosing sightline.exe
    !insertmacro AwaitClosing sightline-cli.exe
    !insertmacro AwaitClosing sightline-engine.exe
!macroend

Function .onInit
    ${IfNot} ${AtLeastBuild} 18362
        MessageBox MB_OK|MB_ICONSTOP "$(TooOld)" /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro AwaitClosingOfAll
    ; Only the old version knows which files are its own.
    ${If} ${FileExists} "$INSTDIR\sightline.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S /UPGRADE _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "Sightline/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Sightline.lnk" "$INSTDIR\sightline.exe"

    ; It is offered under "Open with", and takes the type from no other program.
    WriteRegStr HKCU "${CLASSES}\Sightline.pgn" "" "$(ChessGames)"
    WriteRegStr HKCU "${CLASSES}\Sightline.pgn\DefaultIcon" "" "$INSTDIR\sightline.exe,0"
    WriteRegStr HKCU "${CLASSES}\Sightline.pgn\shell\open\command" "" '"$INSTDIR\sightline.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.pgn\OpenWithProgids" "Sightline.pgn" ""
    ${NotifyShell_AssocChanged}

    WriteRegStr HKCU "${ENTRY}" DisplayName Sightline
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\sightline.exe,0"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro AwaitClosingOfAll
    !include "cmake/removal.nsh"
    ; An upgrade leaves what the user has pinned, or chosen to open games with.
    ClearErrors
    ${GetOptions} $CMDLINE /UPGRADE $0
    ${If} ${Errors}
        Delete "$INSTDIR\uninstall.exe"
        RMDir "$INSTDIR"
        Delete "$SMPROGRAMS\Sightline.lnk"
        DeleteRegKey HKCU "${CLASSES}\Sightline.pgn"
        DeleteRegValue HKCU "${CLASSES}\.pgn\OpenWithProgids" "Sightline.pgn"
        DeleteRegKey HKCU "${ENTRY}"
        ${NotifyShell_AssocChanged}
    ${EndIf}
SectionEnd
