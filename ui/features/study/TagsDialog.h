#pragma once

#include "chess/pgn/GameRecord.h"
#include "data/players/UsedNames.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableWidget;

namespace sightline {

/// The players, the occasion, the result and any other tags.
class TagsDialog : public QDialog {
    Q_OBJECT

public:
    TagsDialog(const GameRecord& record, const UsedNames& used, QWidget* parent);

    Tags tags() const;
    Result gameResult() const;
    UsedNames usedNames() const;

    /// Stays open, and says why, while a tag could not be written as PGN.
    void accept() override;

private:
    /// Takes its tag out of `rest`.
    QLineEdit* addField(const char* tag, Tags& rest, const QStringList& known = {});
    void addRow(const Tag& tag);
    std::vector<Tag> otherTags() const;
    QString firstProblem() const;

    std::vector<std::pair<const char*, QLineEdit*>> namedFields_;
    QComboBox* result_;
    QTableWidget* others_;
    QLabel* problem_;
};

} // namespace sightline
