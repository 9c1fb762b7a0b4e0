#include "ui/features/files/HandoutDialog.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace sightline {

HandoutDialog::HandoutDialog(GameRecord record, const HandoutOptions& options, QWidget* parent)
    : PreviewDialog(tr("Handout"), parent), record_(std::make_shared<const GameRecord>(std::move(record))),
      format_(options.format), diagrams_(new QComboBox(this)) {
    diagrams_->setAccessibleName(tr("Diagrams"));
    diagrams_->addItems({tr("Diagrams at key moments"), tr("Only marked diagrams"), tr("No diagrams")});
    diagrams_->setCurrentIndex(static_cast<int>(options.diagrams));
    connect(diagrams_, &QComboBox::currentIndexChanged, this, &HandoutDialog::preview);
    choices().addWidget(diagrams_);
    notes_ = addSwitch(tr("Notes"), options.notes);
    variations_ = addSwitch(tr("Variations"), options.variations);
    runsOn_ = addSwitch(tr("Moves as in a book"), options.runsOn);
    largeType_ = addSwitch(tr("Large type"), options.largeType);
    fromBlack_ = addSwitch(tr("Black at the bottom"), options.bottom == Color::Black);
    preview();
}

QCheckBox* HandoutDialog::addSwitch(const QString& text, bool checked) {
    auto* box = new QCheckBox(text, this);
    box->setChecked(checked);
    choices().addWidget(box);
    connect(box, &QCheckBox::toggled, this, &HandoutDialog::preview);
    return box;
}

HandoutOptions HandoutDialog::options() const {
    return {.format = format_,
            .diagrams = static_cast<HandoutOptions::Diagrams>(diagrams_->currentIndex()),
            .runsOn = runsOn_->isChecked(),
            .notes = notes_->isChecked(),
            .variations = variations_->isChecked(),
            .largeType = largeType_->isChecked(),
            .bottom = fromBlack_->isChecked() ? Color::Black : Color::White};
}

void HandoutDialog::preview() {
    showPages([record = record_, chosen = options()](Progress& progress) {
        return pagesOf(*record, chosen, progress);
    });
}

} // namespace sightline
