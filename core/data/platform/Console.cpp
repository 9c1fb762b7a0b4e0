#include "data/platform/Console.h"

#ifdef _WIN32
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace sightline {

// The arguments and the names of files are UTF-8 by the programs' manifest.
void prepareStandardStreams() {
#ifdef _WIN32
    for (std::FILE* stream : {stdout, stderr}) {
        const bool leadsNowhere = _fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0;
        if (leadsNowhere && (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED))
            std::freopen("CONOUT$", "w", stream);
    }
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        const int descriptor = _fileno(stream);
        // Typing needs the text mode, in which Ctrl+Z ends the input.
        if (descriptor >= 0 && _isatty(descriptor) == 0)
            _setmode(descriptor, _O_BINARY);
    }
    // The code page is the console's, and outlasts the program.
    static const UINT formerCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(formerCodePage);
    });
#endif
}

} // namespace sightline
