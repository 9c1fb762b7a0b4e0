#include "ui/shell/ToolCard.h"

#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace sightline {

ToolCard::ToolCard(QWidget* panel, Tool tool, QWidget* parent)
    : Surface(parent), tool_(std::move(tool)), panel_(panel) {
    setAccessibleName(tool_.title);
    QLabel* title = styledLabel(this, tool_.title, look::Type::Label);
    title->setWordWrap(false);
    auto* close = new QAction(icon("close"), tr("Close %1").arg(tool_.title), this);
    connect(close, &QAction::triggered, this, [this] {
        if (tool_.close)
            tool_.close();
        else
            panel_->hide();
    });
    QToolButton* cross = flatButton(this, close);
    cross->setIconSize({14, 14});

    auto* header = new QHBoxLayout;
    header->addWidget(title, 1);
    header->addWidget(cross);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(look::margin, look::gap - 2, look::gap, look::gap);
    column->setSpacing(look::tight);
    column->addLayout(header);
    column->addWidget(panel, grows() ? 1 : 0);
    column->addStretch();
}

bool ToolCard::grows() const {
    if (panel_->minimumHeight() == panel_->maximumHeight())
        return false;
    const bool asked = panel_->sizePolicy().expandingDirections().testFlag(Qt::Vertical);
    return asked ||
           (panel_->layout() != nullptr && panel_->layout()->expandingDirections().testFlag(Qt::Vertical));
}

int ToolCard::leastHeightAt(int width) const {
    return layout()->hasHeightForWidth() ? layout()->minimumHeightForWidth(width)
                                         : layout()->minimumSize().height();
}

} // namespace sightline
