#pragma once

#include "data/collection/PositionSearch.h"
#include "teach/repertoire/Gaps.h"
#include "ui/features/repertoire/Repertoires.h"
#include "ui/shell/LoadedCollection.h"
#include "ui/shell/TabFeature.h"

class QComboBox;
class QLabel;
class QPushButton;
class QToolButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace sightline {

/// What the player has prepared for the position on the board, what is missing, and the way to drill it.
class RepertoirePanel : public QWidget {
    Q_OBJECT

public:
    /// Those that the explorer shows, in which gaps are looked for.
    struct Games {
        std::shared_ptr<LoadedCollection> collection;
        /// Null for all of them.
        std::shared_ptr<const GameMask> only;
    };
    using Reference = std::function<Games()>;

    RepertoirePanel(GamePage& page, const Settings& settings, Repertoires& repertoires, Reference reference);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buildHeader();
    Color side() const;
    Color likelySide() const;
    PreparedLine lineOnBoard() const;
    bool canAddLine() const;
    void showAll();
    void findGaps();
    void showPosition();
    QString standing(const Repertoire& repertoire) const;
    QString nameOfReference() const;
    void addHeading(const QString& text);
    void activate(const QTreeWidgetItem* item);

    GamePage& page_;
    const Settings& settings_;
    Repertoires& repertoires_;
    Reference chosenReference_;
    std::shared_ptr<LoadedCollection> reference_;
    std::shared_ptr<const GameMask> only_;
    std::vector<Gap> gaps_;
    LatestJob job_;
    bool sideChosen_ = false;

    QComboBox* side_ = nullptr;
    QToolButton* file_ = nullptr;
    QLabel* words_;
    QTreeWidget* list_;
    QPushButton* add_;
    QPushButton* useThis_;
    QPushButton* choose_;
    QPushButton* drill_;
};

/// A tab's repertoire tool, and the word after a game about where it left the repertoire.
class RepertoireActions : public TabFeature {
    Q_OBJECT

public:
    RepertoireActions(Workspace& shared, GamePage& tab, Repertoires& repertoires,
                      const RepertoirePanel::Reference& reference);

private:
    void tellDeparture();

    Repertoires& repertoires_;
    QLabel* departure_ = nullptr;
};

} // namespace sightline
