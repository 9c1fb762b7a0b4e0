#include "ui/features/analysis/EnginesDialog.h"

#include "data/storage/Troubles.h"
#include "ui/features/analysis/EnginesOptionForm.h"
#include "ui/features/analysis/EnginesPathField.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace sightline {
namespace {

/// The inverse of QProcess::splitCommand.
QString commandLineOf(QStringList arguments) {
    for (QString& argument : arguments) {
        argument.replace('"', "\"\"\"");
        if (argument.contains(' '))
            argument = '"' + argument + '"';
    }
    return arguments.join(' ');
}

} // namespace

EnginesDialog::EnginesDialog(EngineCatalog& catalog, Prompts& prompts, QWidget* parent)
    : QDialog(parent), catalog_(catalog), prompts_(prompts), list_(new QListWidget(this)),
      problem_(plainLabel(this)) {
    setWindowTitle(tr("Engines"));
    setPalette(parent->palette());
    const int line = fontMetrics().height();
    list_->setAccessibleName(tr("Engines"));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);

    auto* listButtons = new QHBoxLayout;
    listButtons->setSpacing(6);
    listButtons->addWidget(addButton(tr("&Add…"), &EnginesDialog::addEngine));
    listButtons->addWidget(remove_ = addButton(tr("&Remove"), &EnginesDialog::removeEngine));
    QWidget* details = buildDetails();
    auto* lastButtons = new QHBoxLayout;
    lastButtons->addWidget(reset_ = addButton(tr("Reset &Options"), &EnginesDialog::resetOptions));
    lastButtons->addStretch();
    lastButtons->addWidget(addButton(tr("&Close"), &EnginesDialog::accept));

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(line);
    grid->setVerticalSpacing(line / 2);
    grid->addWidget(list_, 0, 0);
    grid->addWidget(details, 0, 1);
    grid->addWidget(problem_, 1, 0, 1, 2);
    grid->addLayout(listButtons, 2, 0);
    grid->addLayout(lastButtons, 2, 1);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(0, 1);
    resize(QSize(46 * line, 35 * line).boundedTo(screen()->availableSize() - QSize(20, 60)));

    connect(list_, &QListWidget::currentRowChanged, this, &EnginesDialog::showEngine);
    connect(&Troubles::ofProgram(), &Troubles::changed, this, &EnginesDialog::showProblem);
    listEngines(catalog.analyst().value_or(EngineEntry()).spec.name);
    showProblem();
}

/// A field reports what was typed in it when it loses the keyboard, which must happen while all here is
/// whole.
void EnginesDialog::done(int result) {
    list_->setFocus();
    engine_.reset();
    QDialog::done(result);
}

QPushButton* EnginesDialog::addButton(const QString& text, void (EnginesDialog::*act)()) {
    auto* button = new QPushButton(text, this);
    button->setAutoDefault(false); // Enter belongs to the field that is being typed in
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QWidget* EnginesDialog::buildDetails() {
    auto* details = new QWidget(this);
    name_ = styledLabel(details, {}, look::Type::Heading);
    program_ = mutedLabel(details);
    launch_ = new QWidget(details);
    protocol_ = new QComboBox(launch_);
    protocol_->setObjectName("protocol");
    protocol_->addItems({QString(), "UCI", "XBoard"}); // in the order of EngineProtocol
    arguments_ = new QLineEdit(launch_);
    arguments_->setObjectName("arguments");
    arguments_->setPlaceholderText(tr("None"));
    folder_ = new EnginesPathField(QFileDialog::Directory, prompts_, launch_);
    folder_->setObjectName("folder");
    folder_->line().setPlaceholderText(tr("Automatic"));
    options_ = new QScrollArea(details);
    options_->setWidgetResizable(true);
    options_->setFocusPolicy(Qt::NoFocus);
    options_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* form = new QFormLayout(launch_);
    form->setContentsMargins(0, 10, 0, 10);
    form->addRow(tr("&Protocol"), protocol_);
    form->addRow(tr("Ar&guments"), arguments_);
    form->addRow(tr("&Working folder"), folder_);
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(name_);
    column->addWidget(program_);
    column->addWidget(launch_);
    column->addWidget(options_, 1);

    connect(protocol_, &QComboBox::activated, this, &EnginesDialog::changeLaunch);
    connect(arguments_, &QLineEdit::editingFinished, this, &EnginesDialog::changeLaunch);
    connect(folder_, &EnginesPathField::edited, this, &EnginesDialog::changeLaunch);
    return details;
}

void EnginesDialog::listEngines(const QString& selected) {
    {
        const QSignalBlocker quiet(list_);
        list_->clear();
        for (const EngineEntry& entry : catalog_.engines()) {
            auto* item = new QListWidgetItem(entry.spec.name, list_);
            item->setSizeHint({0, 2 * fontMetrics().height()});
            if (entry.spec.name == selected || list_->count() == 1)
                list_->setCurrentItem(item);
        }
    }
    showEngine();
}

void EnginesDialog::addEngine() {
    const QString program = prompts_.fileToOpen(this, QDir::homePath(), tr("Engine programs (*)"));
    if (!program.isEmpty())
        listEngines(catalog_.add({.program = program}));
}

void EnginesDialog::removeEngine() {
    catalog_.remove(spec_.name);
    listEngines({});
}

void EnginesDialog::showEngine() {
    const auto entry = list_->currentItem() ? catalog_.find(list_->currentItem()->text()) : std::nullopt;
    spec_ = entry ? entry->spec : EngineSpec();
    remove_->setEnabled(entry && entry->origin == EngineEntry::Origin::Added);
    launch_->setEnabled(entry.has_value());
    protocol_->setCurrentIndex(static_cast<int>(spec_.protocol));
    arguments_->setText(commandLineOf(spec_.arguments));
    folder_->line().setText(spec_.workingDirectory);
    name_->setText(entry ? spec_.name : tr("No engines"));
    askEngine();
}

void EnginesDialog::changeLaunch() {
    const EngineSpec before = spec_;
    spec_.protocol = static_cast<EngineProtocol>(protocol_->currentIndex());
    spec_.arguments = QProcess::splitCommand(arguments_->text());
    spec_.workingDirectory = folder_->line().text();
    if (spec_ == before)
        return;
    catalog_.configure(spec_);
    askEngine();
}

void EnginesDialog::askEngine() {
    protocol_->setItemText(0, tr("Automatic"));
    program_->setText(spec_.program);
    reset_->setEnabled(!spec_.options.empty());
    engine_.reset(catalog_.createProcess(spec_.name, nullptr));
    if (!engine_)
        return showNote(
            tr("Install an engine such as Stockfish, or add a program that speaks UCI or XBoard."));
    showNote(tr("Asking the engine for its options…"));
    connect(engine_.get(), &EngineProcess::ready, this, &EnginesDialog::showIdentity);
    connect(engine_.get(), &EngineProcess::failed, this, &EnginesDialog::showFailure);
    engine_->start();
}

void EnginesDialog::showIdentity(const EngineIdentity& identity) {
    if (spec_.protocol == EngineProtocol::Unknown)
        protocol_->setItemText(
            0, tr("Automatic (%1)").arg(protocol_->itemText(static_cast<int>(identity.protocol))));
    program_->setText(QStringLiteral("%1 · %2").arg(identity.name, spec_.program));
    auto* form = new EnginesOptionForm(identity.options, spec_.options, prompts_);
    connect(form, &EnginesOptionForm::edited, this, &EnginesDialog::changeOption);
    connect(form, &EnginesOptionForm::pressed, this,
            [this](const QString& option) { emit catalog_.buttonPressed(spec_.name, option); });
    options_->setWidget(form);
    QWidget* previous = folder_;
    for (QWidget* field : form->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        if (field->focusPolicy() != Qt::NoFocus)
            setTabOrder(std::exchange(previous, field), field);
}

void EnginesDialog::showFailure(const EngineFailure& failure) {
    showNote(failure.lastLines.empty()
                 ? failure.message
                 : tr("%1\n\nIt last said:\n%2").arg(failure.message, failure.lastLines.join('\n')));
}

void EnginesDialog::showNote(const QString& text) {
    // The form may be what is calling, or may be waiting for a file to be chosen.
    if (QWidget* old = options_->takeWidget()) {
        old->disconnect(this);
        old->deleteLater();
    }
    QLabel* note = plainLabel(options_, text);
    note->setAlignment(Qt::AlignTop);
    note->setMargin(10);
    note->setTextInteractionFlags(Qt::TextSelectableByMouse);
    options_->setWidget(note);
}

void EnginesDialog::changeOption(const EngineOption& option, const QString& value) {
    if (value == option.defaultValue)
        spec_.options.remove(option.name);
    else
        spec_.options[option.name] = value;
    catalog_.configure(spec_);
    reset_->setEnabled(!spec_.options.empty());
}

void EnginesDialog::resetOptions() {
    spec_.options.clear();
    catalog_.configure(spec_);
    askEngine();
}

void EnginesDialog::showProblem() {
    problem_->setText(catalog_.problem());
    problem_->setVisible(!problem_->text().isEmpty());
}

} // namespace sightline
