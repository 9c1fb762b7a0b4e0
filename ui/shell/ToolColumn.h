#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>
#include <vector>

class QSplitter;
class QTabBar;

namespace sightline {

class ToolCard;

struct Tool {
    /// From top to bottom, whichever was opened first.
    enum class Rank : std::uint8_t {
        Friend,
        Reading,
        Games,
        Coach,
        Review,
        Analysis,
        Explorer,
        Probes,
        Notes
    };

    Rank rank;
    QString title;
    QIcon icon;
    /// What the header's cross does, if not just hiding the panel.
    std::function<void()> close;
};

/// A tab's tools, each on a card under the same kind of header. They share the height, with splitters between
/// them, and become tabs when they do not all fit.
class ToolColumn : public QWidget {
    Q_OBJECT

public:
    explicit ToolColumn(QWidget* parent);
    ~ToolColumn() override;

    /// The panel is the tool's handle: showing or hiding it opens or closes the tool, and deleting it removes
    /// the tool. It starts hidden.
    void add(QWidget* panel, Tool tool);
    /// Where the tools are tabs, this one is chosen.
    void bringForward(QWidget* panel);
    bool hasOpenTools() const { return !openCards().empty(); }
    void setOneAtATime(bool one);
    /// What the tool in front needs.
    int leastHeight() const;

signals:
    /// A tool was opened or closed.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<ToolCard*> openCards() const;
    void remove(ToolCard* card);
    void fit();
    void listTabs(const std::vector<ToolCard*>& cards);
    void shareHeight();

    QTabBar* tabs_;
    QSplitter* splitter_;
    /// By rank.
    std::vector<ToolCard*> cards_;
    std::vector<ToolCard*> shown_;
    ToolCard* front_ = nullptr;
    bool oneAtATime_ = false;
};

} // namespace sightline
