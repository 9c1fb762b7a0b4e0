#pragma once

#include "ui/shell/TabFeature.h"

namespace sightline {

class NotesPanel;

/// Annotating: notes, glyphs, arrows, variations and tags.
class AnnotationActions : public TabFeature {
    Q_OBJECT

public:
    AnnotationActions(Workspace& shared, GamePage& tab);

private:
    const Annotation& annotation() const { return game().tree()[game().cursor()].annotation; }
    /// Both computers of a shared game must end with the same record, so it cannot be edited.
    void bindEdit(ActionId id, Handler handler);
    void bindGlyphs();
    void bindVariations();
    void bindNotes();
    void toggleGlyph(Nag nag);
    void toggleDiagram();
    void promote();
    void setComment(std::string comment);
    void deleteFromHere();
    void editTags();

    QList<QAction*> moveGlyphs_;
    NotesPanel* notesPanel_ = nullptr;
};

} // namespace sightline
