#include "ui/shell/ListPage.h"

#include "ui/kit/Widgets.h"

#include <QKeyEvent>
#include <QLabel>
#include <QVBoxLayout>

namespace sightline {

ListPage::ListPage(const QString& title, QWidget* parent)
    : Page(parent), title_(styledLabel(this, title, look::Type::Title)), header_(new QHBoxLayout),
      body_(new QVBoxLayout(this)) {
    title_->setWordWrap(false);
    setAccessibleName(title);
    header_->addWidget(title_, 1);
    body_->setContentsMargins(look::tight, 0, look::tight, 0);
    body_->setSpacing(look::margin);
    body_->addLayout(header_);
}

void ListPage::setTitle(const QString& title) {
    title_->setText(title);
    setAccessibleName(title);
}

void ListPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        emit closed();
    else
        Page::keyPressEvent(event);
}

} // namespace sightline
