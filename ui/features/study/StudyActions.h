#pragma once

#include "ui/shell/ActionGroup.h"

namespace sightline {

class NotesPanel;

/// Annotating: notes, glyphs, arrows, variations and tags. The menu is also the move sheet's context menu.
class StudyActions : public ActionGroup {
    Q_OBJECT

public:
    StudyActions(Workspace& shared, QMenu& menu);

private:
    const Annotation& annotation() const { return game().tree()[game().cursor()].annotation; }
    void addGlyphs(QMenu& menu, const std::vector<std::pair<Nag, QString>>& glyphs);
    void toggleGlyph(Nag nag);
    void setComment(std::string comment);
    void showNotes(bool shown);
    void deleteFromHere();
    void editTags();

    QAction* notes_ = nullptr;
    QList<QAction*> moveGlyphs_;
    NotesPanel* notesPanel_ = nullptr;
};

} // namespace sightline
