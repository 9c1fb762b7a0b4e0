#pragma once

#include "play/document/DocumentManager.h"

namespace sightline {

/// Opens a game in the tab in which the last one from the same `series` was opened, unless that holds work.
/// So going through a list does not fill the window with tabs, and never touches the user's own.
Document& openAsStep(DocumentManager& documents, Content content, const QString& series,
                     Document* reuse = nullptr);

} // namespace sightline
