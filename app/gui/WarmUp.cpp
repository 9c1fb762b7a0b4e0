#include "app/gui/WarmUp.h"

#include <QImageReader>

#ifdef SIGHTLINE_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace sightline {

std::jthread warmUpFonts() {
#ifdef SIGHTLINE_FONTCONFIG
    return std::jthread([] { FcInit(); });
#else
    return {};
#endif
}

std::jthread warmUpImageFormats() {
    return std::jthread([] { QImageReader::supportedImageFormats(); });
}

} // namespace sightline
