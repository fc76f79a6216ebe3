; For one user, with no administrator's rights. packaging/windows.py defines the names in capitals.
; The player's data is in $LOCALAPPDATA\feltwise, and nothing here touches it.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Feltwise"
!define CLASSES "Software\Classes"
!define HANDS "Feltwise.Hands"
!define CLASS_FILES "Feltwise.Class"
!define GAME "$INSTDIR\feltwise-game.exe"

Name "Feltwise"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\Feltwise"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"
BrandingText "Feltwise ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Feltwise"
VIAddVersionKey "FileDescription" "Feltwise Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "Feltwise is an offline poker room that also teaches the game.$\r$\n$\r$\n\
    It will be installed for you alone. Any games and progress that you have are kept."
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Feltwise will be removed. Your games and progress are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Close Feltwise first." /SD IDCANCEL IDRETRY`
            Abort "Feltwise is running, so nothing was changed."
        ${EndIf}
    ${Loop}
!macroend

; By name, so that nothing else in the folder is lost.
!macro RemoveProgram
    !insertmacro WaitUntilClosed "${GAME}"
    !insertmacro WaitUntilClosed "$INSTDIR\feltwise.exe"
    ${If} ${FileExists} "$INSTDIR\_internal\feltwise_resources\*"
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
    Delete "${GAME}"
    Delete "$INSTDIR\feltwise.exe"
    Delete "$INSTDIR\NOTICES.txt"
!macroend

; Where another program already opens the files, Feltwise only joins it under "Open with".
!macro Register extension type
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ReadRegStr $1 HKLM "${CLASSES}\${extension}" ""
    ${If} "$0$1" == ""
        WriteRegStr HKCU "${CLASSES}\${extension}" "" "${type}"
    ${EndIf}
    WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}" ""
!macroend

!macro Unregister extension type
    ReadRegStr $0 HKCU "${CLASSES}\${extension}" ""
    ${If} $0 == "${type}"
        DeleteRegValue HKCU "${CLASSES}\${extension}" ""
    ${EndIf}
    DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${type}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${extension}"
!macroend

!macro Describe type name
    WriteRegStr HKCU "${CLASSES}\${type}" "" "${name}"
    WriteRegStr HKCU "${CLASSES}\${type}\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "${CLASSES}\${type}\shell\open\command" "" '"${GAME}" "%1"'
!macroend

!macro ForEachExtension do
    !insertmacro ${do} ".phh" "${HANDS}"
    !insertmacro ${do} ".phhs" "${HANDS}"
    !insertmacro ${do} ".assignment" "${CLASS_FILES}"
    !insertmacro ${do} ".results" "${CLASS_FILES}"
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "Feltwise needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${BUNDLE}\*"
    File "${NOTICES}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Feltwise.lnk" "${GAME}"

    !insertmacro Describe "${HANDS}" "Poker hand history"
    !insertmacro Describe "${CLASS_FILES}" "Feltwise assignment or results"
    !insertmacro ForEachExtension Register
    ${RefreshShellIcons}

    WriteRegStr HKCU "${KEY}" "DisplayName" "Feltwise"
    WriteRegStr HKCU "${KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${KEY}" "DisplayIcon" "${GAME}"
    WriteRegStr HKCU "${KEY}" "Publisher" "The Feltwise developers"
    WriteRegStr HKCU "${KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${KEY}" "EstimatedSize" ${KILOBYTES}
    WriteRegDWORD HKCU "${KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${KEY}" "NoRepair" 1
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Feltwise.lnk"
    !insertmacro ForEachExtension Unregister
    DeleteRegKey HKCU "${CLASSES}\${CLASS_FILES}"
    DeleteRegKey HKCU "${CLASSES}\${HANDS}"
    ${RefreshShellIcons}
    DeleteRegKey HKCU "${KEY}"
SectionEnd
