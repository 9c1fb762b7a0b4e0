#pragma once

#include "ui/art/BoardViewState.h"

#include <QWidget>

namespace sightline {

/// Says what the marks on the board mean, with a small copy of each. With no marks it is blank.
class Legend : public QWidget {
    Q_OBJECT

public:
    enum class Entry : std::uint8_t {
        Legal,
        Safe,
        Threatened,
        LeastLoss,
        Losing,
        AllowsMate,
        LosesOrAllowsMate,
        Forbidden,
        Mates,
        Stalemates,
        WhiteCovers,
        BlackCovers,
        Contested,
        Hanging,
        Pinned,
        Covered,
        Blocked,
        Asked,
        NoThreat,
        Attacker
    };

    using QWidget::QWidget;

    /// Lists what this picture shows, and nothing else.
    void explain(const BoardViewState& board);
    QStringList names() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString nameOf(Entry entry);

    std::vector<Entry> entries_;
};

} // namespace sightline
