#pragma once

#include <QIcon>

namespace sightline {

/// One of resources/icons, in the palette's text colour and sharp at any size.
QIcon icon(const char* name);

QIcon applicationIcon();

} // namespace sightline
