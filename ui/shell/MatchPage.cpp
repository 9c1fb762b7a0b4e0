#include "ui/shell/MatchPage.h"

#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QPushButton>

namespace sightline {

MatchPage::MatchPage(const Settings& settings, PieceSet& art, QWidget* parent)
    : BoardPage(parent), match_(new Match(this)), area_(new BoardArea(*match_, settings, art, this)),
      field_(new MoveField(this)) {
    setBoard(area_, area_->footerHeight());
    setFocusProxy(field_);
    area_->view().setFocusProxy(field_);
    connect(field_, &MoveField::entered, &area_->input(), &MoveInput::type);
    connect(field_, &MoveField::escaped, &area_->input(), &MoveInput::cancel);
}

void MatchPage::addTask(QWidget* task, QLayout* buttons, const std::function<void()>& goBack) {
    column().addSpacing(8);
    column().addWidget(task);
    column().addSpacing(4);
    column().addLayout(buttons);
    column().addStretch();
    column().addWidget(pushButton(this, tr("Back to my game"), "previous", goBack));
    column().addWidget(field_);
}

} // namespace sightline
