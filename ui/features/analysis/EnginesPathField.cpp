#include "ui/features/analysis/EnginesPathField.h"

#include "ui/art/Icons.h"
#include "ui/kit/Widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace sightline {

EnginesPathField::EnginesPathField(QFileDialog::FileMode mode, Prompts& prompts, QWidget* parent)
    : QWidget(parent), line_(new QLineEdit(this)) {
    auto* choose = new QAction(icon("open"), tr("Choose…"), this);
    QToolButton* button = flatButton(this, choose);
    button->setIconSize({18, 18});
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(line_);
    row->addWidget(button);
    setFocusProxy(line_);

    connect(line_, &QLineEdit::editingFinished, this, [this] { emit edited(line_->text()); });
    connect(choose, &QAction::triggered, this, [this, mode, &prompts] {
        QFileDialog dialog(window(), {}, line_->text());
        dialog.setFileMode(mode);
        if (prompts.run(dialog)) {
            line_->setText(dialog.selectedFiles().value(0));
            emit edited(line_->text());
        }
    });
}

} // namespace sightline
