#include "ui/features/files/HandoutDialog.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace sightline {
namespace {

constexpr int previewWidth = 560;

} // namespace

HandoutDialog::HandoutDialog(GameRecord record, const HandoutOptions& options, QWidget* parent)
    : QDialog(parent), record_(std::make_shared<const GameRecord>(std::move(record))),
      format_(options.format), pages_(new QVBoxLayout), diagrams_(new QComboBox(this)),
      count_(mutedLabel(this)) {
    setWindowTitle(tr("Handout"));
    auto* desk = new QWidget;
    desk->setLayout(pages_);
    auto* scroller = new QScrollArea(this);
    scroller->setAccessibleName(tr("Preview"));
    scroller->setWidget(desk);
    scroller->setWidgetResizable(true);
    scroller->setFixedWidth(previewWidth + 2 * look::roomy);

    diagrams_->setAccessibleName(tr("Diagrams"));
    diagrams_->addItems({tr("Diagrams at key moments"), tr("Only marked diagrams"), tr("No diagrams")});
    diagrams_->setCurrentIndex(static_cast<int>(options.diagrams));
    connect(diagrams_, &QComboBox::currentIndexChanged, this, &HandoutDialog::preview);
    auto* column = new QVBoxLayout;
    column->addWidget(diagrams_);
    notes_ = addSwitch(*column, tr("Notes"), options.notes);
    variations_ = addSwitch(*column, tr("Variations"), options.variations);
    runsOn_ = addSwitch(*column, tr("Moves as in a book"), options.runsOn);
    largeType_ = addSwitch(*column, tr("Large type"), options.largeType);
    fromBlack_ = addSwitch(*column, tr("Black at the bottom"), options.bottom == Color::Black);
    column->addStretch();
    column->addWidget(count_);
    const auto sendTo = [this](Printout::Target chosen) {
        target_ = chosen;
        accept();
    };
    QPushButton* print =
        primaryButton(this, tr("Print…"), nullptr, [sendTo] { sendTo(Printout::Target::Printer); });
    print->setDefault(true);
    column->addWidget(print);
    column->addWidget(
        pushButton(this, tr("Save as PDF…"), nullptr, [sendTo] { sendTo(Printout::Target::Pdf); }));
    column->addWidget(pushButton(this, tr("Cancel"), nullptr, [this] { reject(); }));

    auto* row = new QHBoxLayout(this);
    row->addWidget(scroller);
    row->addLayout(column);
    resize(sizeHint().width(), parent->height() * 9 / 10);
    preview();
}

QCheckBox* HandoutDialog::addSwitch(QVBoxLayout& column, const QString& text, bool checked) {
    auto* box = new QCheckBox(text, this);
    box->setChecked(checked);
    column.addWidget(box);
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
    const qreal ratio = devicePixelRatio();
    const auto draw = [record = record_, chosen = options(), ratio](Progress&) {
        return previewOfSheet(*record, chosen, qRound(previewWidth * ratio));
    };
    job_.run(draw, [this, ratio](const SheetPreview& drawn) {
        clearLayout(*pages_);
        for (const QImage& page : drawn.pages) {
            QPixmap picture = QPixmap::fromImage(page);
            picture.setDevicePixelRatio(ratio);
            auto* label = new QLabel;
            label->setPixmap(picture);
            pages_->addWidget(label, 0, Qt::AlignHCenter | Qt::AlignTop);
        }
        count_->setText(qt(counted("%1 page", "%1 pages", drawn.pageCount)));
    });
}

} // namespace sightline
