#pragma once

#include "play/document/Document.h"
#include "ui/shell/Feature.h"

#include <QPointer>

namespace sightline {

/// Saves games, and asks what only the user can decide. A save goes on when its tab is closed.
class Saver : public Feature {
    Q_OBJECT

public:
    explicit Saver(Workspace& shared);

private:
    /// A document, for as long as it holds the game that the user asked to save.
    struct Subject {
        explicit Subject(Document& held);
        bool isThere() const { return document && !*replaced; }

        QPointer<Document> document;
        std::shared_ptr<bool> replaced = std::make_shared<bool>(false);
    };

    void findGamesIn(const QString& path);
    void save(const Subject& subject);
    void saveAs(const Subject& subject, SaveOrder::Extent extent);
    void askAboutExisting(const Subject& subject, SaveOrder order, std::size_t games);
    void write(const Subject& subject, SaveOrder order);
    void answer(const Subject& subject, SaveOrder order, const SaveOutcome& outcome);
    void askAboutConflict(const Subject& subject, SaveOrder order, const SaveOutcome& outcome);
    void askAboutLetter(const Subject& subject, SaveOrder order, const SaveOutcome& outcome);
    void announce(const SaveOutcome& outcome);
};

} // namespace sightline
