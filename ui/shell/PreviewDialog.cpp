#include "ui/shell/PreviewDialog.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "ui/art/WorksheetPrinter.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Widgets.h"
#include "ui/shell/Workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace sightline {
namespace {

constexpr int previewWidth = 560;

} // namespace

PreviewDialog::PreviewDialog(const QString& title, QWidget* parent)
    : QDialog(parent), pictures_(new QVBoxLayout), choices_(new QVBoxLayout), count_(mutedLabel(this)) {
    setWindowTitle(title);
    auto* pages = new QWidget;
    pages->setLayout(pictures_);
    auto* scroller = new QScrollArea(this);
    scroller->setAccessibleName(tr("Preview"));
    scroller->setWidget(pages);
    scroller->setWidgetResizable(true);
    scroller->setFixedWidth(previewWidth + 2 * look::roomy);

    const auto sendTo = [this](Printout::Target chosen) {
        target_ = chosen;
        accept();
    };
    QPushButton* print =
        primaryButton(this, tr("Print…"), nullptr, [sendTo] { sendTo(Printout::Target::Printer); });
    print->setDefault(true);
    auto* column = new QVBoxLayout;
    column->addLayout(choices_);
    column->addStretch();
    column->addWidget(count_);
    column->addWidget(print);
    column->addWidget(
        pushButton(this, tr("Save as PDF…"), nullptr, [sendTo] { sendTo(Printout::Target::Pdf); }));
    column->addWidget(pushButton(this, tr("Cancel"), nullptr, [this] { reject(); }));

    auto* row = new QHBoxLayout(this);
    row->addWidget(scroller);
    row->addLayout(column);
    resize(sizeHint().width(), parent->height() * 9 / 10);
}

void PreviewDialog::showPages(Source source) {
    source_ = std::move(source);
    const qreal ratio = devicePixelRatio();
    const auto draw = [pages = source_, ratio](Progress& progress) {
        return paper::previewOf(pages(progress), qRound(previewWidth * ratio));
    };
    job_.run(draw, [this, ratio](const paper::Preview& drawn) {
        clearLayout(*pictures_);
        for (const QImage& page : drawn.pictures) {
            QPixmap picture = QPixmap::fromImage(page);
            picture.setDevicePixelRatio(ratio);
            auto* label = new QLabel;
            label->setPixmap(picture);
            pictures_->addWidget(label, 0, Qt::AlignHCenter | Qt::AlignTop);
        }
        count_->setText(qt(counted("%1 page", "%1 pages", drawn.pageCount)));
    });
}

void PreviewDialog::deliverPages(const Workspace& workspace, const QString& name,
                                 const QString& remark) const {
    const auto paint = [pages = source_](QPagedPaintDevice& device, Progress& progress) {
        return paper::print(device, pages(progress));
    };
    deliver(workspace, {name, paint, remark}, target_);
}

void offerWorksheet(const Workspace& workspace, const Worksheet& worksheet, const QString& remark) {
    const QString kind = PreviewDialog::tr("Worksheet");
    PreviewDialog dialog(kind, &workspace.window);
    dialog.showPages([worksheet](Progress& progress) { return pagesOf(worksheet, progress); });
    if (workspace.prompts.run(dialog))
        dialog.deliverPages(workspace, worksheet.title.empty() ? kind : qt(worksheet.title), remark);
}

} // namespace sightline
