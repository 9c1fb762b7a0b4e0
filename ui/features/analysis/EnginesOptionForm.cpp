#include "ui/features/analysis/EnginesOptionForm.h"

#include "ui/features/analysis/EnginesPathField.h"
#include "ui/kit/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace sightline {

EnginesOptionForm::EnginesOptionForm(const EngineOptions& options, const OptionValues& values,
                                     Prompts& prompts) {
    auto* grid = new QGridLayout(this);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const EngineOption& option : options) {
        if (option.isSetByHost())
            continue;
        const QString value =
            option.fitted(values.value(option.name, option.defaultValue)).value_or(option.defaultValue);
        QWidget* field = fieldFor(option, value, prompts);
        field->setObjectName(option.name);
        field->setAccessibleName(option.name);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        field->setFocusPolicy(Qt::StrongFocus);
        field->installEventFilter(this);
        if (option.type != EngineOption::Type::Button) {
            QLabel* label = plainLabel(this, option.name);
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            grid->addWidget(label, row, 0);
        }
        grid->addWidget(field, row++, 1);
    }
    if (row == 0)
        grid->addWidget(mutedLabel(this, tr("This engine has no options.")), row++, 0, 1, 2);
    grid->setRowStretch(row, 1);
}

/// Scrolling through the form must not turn the values that pass under the pointer.
bool EnginesOptionForm::eventFilter(QObject* field, QEvent* event) {
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus())
        return false;
    event->ignore();
    return true;
}

QWidget* EnginesOptionForm::fieldFor(const EngineOption& option, const QString& value, Prompts& prompts) {
    const auto report = [this, option](const QString& text) { emit edited(option, text); };
    using Type = EngineOption::Type;
    switch (option.type) {
    case Type::Check: {
        auto* box = new QCheckBox(this);
        box->setChecked(value == "true");
        connect(box, &QCheckBox::toggled, this, [report](bool on) { report(on ? "true" : "false"); });
        return box;
    }
    case Type::Spin: {
        auto* box = new QSpinBox(this);
        box->setRange(option.minimum, option.maximum);
        box->setValue(value.toInt());
        box->setKeyboardTracking(false);
        box->setToolTip(tr("From %1 to %2").arg(option.minimum).arg(option.maximum));
        connect(box, &QSpinBox::valueChanged, this,
                [report](int number) { report(QString::number(number)); });
        return box;
    }
    case Type::Choice: {
        auto* box = new QComboBox(this);
        box->addItems(option.choices);
        box->setCurrentText(value);
        connect(box, &QComboBox::currentTextChanged, this, report);
        return box;
    }
    case Type::Text: {
        auto* line = new QLineEdit(value, this);
        connect(line, &QLineEdit::editingFinished, this, [report, line] { report(line->text()); });
        return line;
    }
    case Type::File:
    case Type::Folder: {
        auto* path = new EnginesPathField(
            option.type == Type::File ? QFileDialog::AnyFile : QFileDialog::Directory, prompts, this);
        path->line().setText(value);
        connect(path, &EnginesPathField::edited, this, report);
        return path;
    }
    case Type::Button: break;
    }
    auto* button = new QPushButton(QString(option.name).replace('&', "&&"), this);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, name = option.name] { emit pressed(name); });
    return button;
}

} // namespace sightline
