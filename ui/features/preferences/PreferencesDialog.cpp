#include "ui/features/preferences/PreferencesDialog.h"

#include "ui/art/PieceSet.h"
#include "ui/kit/Appearance.h"
#include "ui/kit/Prompts.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/HelpChooser.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QTabWidget>

namespace sightline {

template <class Field>
void PreferencesDialog::addChoice(QFormLayout& form, const char* name, const QString& label,
                                  const QStringList& texts, Field field) {
    auto* box = new QComboBox(this);
    box->setObjectName(name);
    box->addItems(texts);
    Preferences now = *settings_;
    box->setCurrentIndex(static_cast<int>(field(now)));
    connect(box, &QComboBox::currentIndexChanged, this, [this, field](int index) {
        settings_.change([&](Preferences& edited) {
            field(edited) = static_cast<std::remove_cvref_t<decltype(field(edited))>>(index);
        });
    });
    form.addRow(label, box);
}

template <class Field>
void PreferencesDialog::addTick(QFormLayout& form, const char* name, const QString& text, Field field) {
    auto* tick = new QCheckBox(text, this);
    tick->setObjectName(name);
    Preferences now = *settings_;
    tick->setChecked(field(now));
    connect(tick, &QCheckBox::toggled, this,
            [this, field](bool on) { settings_.change([&](Preferences& edited) { field(edited) = on; }); });
    form.addRow(tick);
}

PreferencesDialog::PreferencesDialog(Settings& settings, Prompts& prompts, QWidget* parent)
    : QDialog(parent), settings_(settings), prompts_(prompts), problem_(problemLabel(this)) {
    setWindowTitle(tr("Preferences"));
    auto* tabs = new QTabWidget(this);
    const auto addTab = [tabs](const QString& title) -> QFormLayout& {
        auto* page = new QWidget(tabs);
        tabs->addTab(page, title);
        return *new QFormLayout(page);
    };
    buildLook(addTab(tr("Look and sound")));
    buildPlay(addTab(tr("Help and moves")));
    problem_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
}

void PreferencesDialog::buildLook(QFormLayout& form) {
    auto* language = new QComboBox(this);
    language->setObjectName("language");
    language->addItems({tr("As the system"), QStringLiteral("English"), QStringLiteral("Deutsch"),
                        QStringLiteral("Español")});
    language->setToolTip(tr("The translations are model-written."));
    language->setCurrentIndex(static_cast<int>(Appearance::languages().indexOf(settings_->looks.language)) +
                              1);
    connect(language, &QComboBox::activated, this, [this](int index) {
        settings_.change([index](Preferences& edited) {
            edited.looks.language = Appearance::languages().value(index - 1);
        });
    });
    form.addRow(tr("&Language"), language);
    addChoice(
        form, "scheme", tr("&Colours"), {tr("As the system"), tr("Light"), tr("Dark"), tr("High contrast")},
        [](Preferences & all) -> auto& { return all.looks.scheme; });
    addChoice(
        form, "board", tr("&Board"), {tr("Walnut"), tr("Slate"), tr("Sand"), tr("Plum")},
        [](Preferences & all) -> auto& { return all.looks.board; });
    pieces_ = new QComboBox(this);
    pieces_->setObjectName("pieces");
    listPieces();
    connect(pieces_, &QComboBox::activated, this, &PreferencesDialog::choosePieces);
    form.addRow(tr("&Pieces"), pieces_);
    addTick(
        form, "colourBlind", tr("Colours for c&olour blindness"),
        [](Preferences & all) -> auto& { return all.looks.colourBlind; });
    addTick(
        form, "largeText", tr("Large &text"), [](Preferences & all) -> auto& { return all.looks.largeText; });
    addTick(
        form, "reducedMotion", tr("Reduce &motion"),
        [](Preferences & all) -> auto& { return all.reducedMotion; });
    addTick(
        form, "sounds", tr("&Sounds"), [](Preferences & all) -> auto& { return all.sounds; });
    addTick(
        form, "voice", tr("Read Alou&d"), [](Preferences & all) -> auto& { return all.voice; });
    addTick(
        form, "simple", tr("A beginner's &window"), [](Preferences & all) -> auto& { return all.simple; });
}

void PreferencesDialog::buildPlay(QFormLayout& form) {
    const QStringList helps = HelpChooser::names();
    addChoice(
        form, "whiteHelp", tr("Help for &White"), helps,
        [](Preferences & all) -> auto& { return all.help[Color::White]; });
    addChoice(
        form, "blackHelp", tr("Help for &Black"), helps,
        [](Preferences & all) -> auto& { return all.help[Color::Black]; });
    addChoice(
        form, "sheetStyle", tr("Move &Sheet"), {tr("Two columns"), tr("One move a row"), tr("In words")},
        [](Preferences & all) -> auto& { return all.sheet.style; });
    addChoice(
        form, "notation", tr("&Notation"),
        {tr("Standard (Qh4+)"), tr("Figurines"), tr("Long (Qd8-h4+)"), tr("Old style (Qh4ch)")},
        [](Preferences & all) -> auto& { return all.sheet.notation; });
    addTick(
        form, "alwaysQueen", tr("Always Promote to a &Queen"),
        [](Preferences & all) -> auto& { return all.alwaysQueen; });
    addTick(
        form, "liveCoach", tr("Stop Me at a Bl&under"),
        [](Preferences & all) -> auto& { return all.liveCoach; });
}

void PreferencesDialog::listPieces() {
    const QString& chosen = settings_->looks.pieces;
    pieces_->clear();
    pieces_->addItem(tr("Classic"), QString());
    pieces_->addItem(tr("Simple"), "simple");
    if (pieces_->findData(chosen) < 0)
        pieces_->addItem(QDir(chosen).dirName(), chosen);
    pieces_->addItem(tr("From a folder…"));
    pieces_->setCurrentIndex(pieces_->findData(chosen));
}

void PreferencesDialog::choosePieces() {
    std::optional<QString> chosen = pieces_->currentData().toString();
    if (!pieces_->currentData().isValid()) {
        QFileDialog dialog(this, tr("Choose a folder of twelve SVG files"), QDir::homePath());
        dialog.setFileMode(QFileDialog::Directory);
        chosen = prompts_.run(dialog) ? std::optional(dialog.selectedFiles().value(0)) : std::nullopt;
    }
    const auto problem = chosen ? PieceSet::problemWith(*chosen) : std::nullopt;
    problem_->setText(problem.value_or(QString()));
    problem_->setVisible(problem.has_value());
    if (chosen && !problem)
        settings_.change([&chosen](Preferences& edited) { edited.looks.pieces = *chosen; });
    listPieces();
}

} // namespace sightline
