#include "platform/Handles.h"

#include <QFileDevice>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace sightline {

bool isTerminal([[maybe_unused]] std::FILE* stream) {
#ifdef Q_OS_UNIX
    return isatty(fileno(stream)) == 1;
#else
    return false;
#endif
}

bool syncToDisk(QFileDevice& file) {
#ifdef Q_OS_UNIX
    return file.flush() && fsync(file.handle()) == 0;
#else
    return file.flush();
#endif
}

} // namespace sightline
