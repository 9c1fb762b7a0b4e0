#include "ui/shell/StudyTab.h"

#include "chess/pgn/ChapterTags.h"
#include "data/collection/HomeworkText.h"
#include "play/document/DocumentManager.h"
#include "ui/shell/GamePage.h"
#include "ui/shell/Workspace.h"

#include <QFileInfo>

namespace sightline {

QString studyPathOf(const Document& document) {
    const Origin& origin = document.origin();
    if (document.isList() || origin.kind != Origin::Kind::File)
        return {};
    const bool showsChapter = document.view().value(studyViewKey) == origin.place.path ||
                              isChapter(document.match().game().record().tags);
    return showsChapter && QFileInfo(origin.place.path).size() <= largestStudy ? origin.place.path
                                                                               : QString();
}

Document* tabOfStudy(const DocumentManager& documents, const QString& path) {
    for (int index = 0; index < documents.count(); ++index)
        if (!path.isEmpty() && studyPathOf(documents.at(index)) == path)
            return &documents.at(index);
    return nullptr;
}

Document* gameInFront(const Workspace& workspace) {
    const auto* page = qobject_cast<const GamePage*>(workspace.pages.front());
    return page != nullptr && !page->isCovered() ? &page->document() : nullptr;
}

} // namespace sightline
