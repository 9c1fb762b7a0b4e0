#include "play/document/Stepping.h"

namespace sightline {

Document& openAsStep(DocumentManager& documents, Content content, const QString& series, Document* reuse) {
    for (int index = documents.count() - 1; reuse == nullptr && index >= 0; --index)
        if (documents.at(index).view().value("series") == series)
            reuse = &documents.at(index);
    content.view["series"] = series;
    return documents.open(std::move(content), reuse);
}

} // namespace sightline
