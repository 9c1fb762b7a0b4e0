#include "ui/kit/EmptyState.h"

#include "ui/art/Icons.h"
#include "ui/kit/Look.h"
#include "ui/kit/Widgets.h"

#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QVBoxLayout>

namespace sightline {

namespace {

class Emblem final : public QWidget {
public:
    Emblem(const char* iconName, QWidget* parent) : QWidget(parent), icon_(icon(iconName)) {
        setFixedSize(72, 72);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        look::paintRounded(painter, rect(), width() / 2.0, look::colours().wash());
        paintIcon(painter, icon_, rect().adjusted(18, 18, -18, -18), look::colours().accent);
    }

private:
    QIcon icon_;
};

} // namespace

EmptyState::EmptyState(const char* iconName, const QString& heading, const QString& text, QWidget* parent)
    : QWidget(parent), column_(new QVBoxLayout(this)) {
    column_->setSpacing(look::gap);
    column_->addStretch(2);
    column_->addWidget(new Emblem(iconName, this), 0, Qt::AlignHCenter);
    for (QLabel* label : {styledLabel(this, heading, look::Type::Heading), mutedLabel(this, text)}) {
        label->setAlignment(Qt::AlignHCenter);
        column_->addWidget(label);
    }
    column_->addSpacing(look::gap);
    column_->addStretch(3);
}

void EmptyState::addButton(QPushButton* button) {
    column_->insertWidget(column_->count() - 1, button, 0, Qt::AlignHCenter);
}

} // namespace sightline
