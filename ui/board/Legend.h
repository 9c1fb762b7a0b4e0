#pragma once

#include <QWidget>

namespace sightline {

/// Says what the marks on the board mean, with a small copy of each.
class Legend : public QWidget {
    Q_OBJECT

public:
    enum class Entry : std::uint8_t {
        Legal,
        Safe,
        Threatened,
        Losing,
        Forbidden,
        WhiteCovers,
        BlackCovers,
        Hanging,
        Pinned,
        Asked,
        NoThreat,
        Attacker
    };

    using QWidget::QWidget;

    void setEntries(std::vector<Entry> entries);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString nameOf(Entry entry);

    std::vector<Entry> entries_;
};

} // namespace sightline
