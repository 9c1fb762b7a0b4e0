#pragma once

#include <QString>

namespace sightline {

class Document;
class DocumentManager;
struct Workspace;

/// The key in a tab's view that keeps it a study's tab while it shows a game without a chapter's tags.
inline constexpr auto studyViewKey = "study";

/// The file of the study that the tab shows a chapter of. Empty for any other tab.
QString studyPathOf(const Document& document);
/// Null if none is open.
Document* tabOfStudy(const DocumentManager& documents, const QString& path);
/// Null unless a game's tab is in front. Homework whose answers are covered does not count.
Document* gameInFront(const Workspace& workspace);

} // namespace sightline
