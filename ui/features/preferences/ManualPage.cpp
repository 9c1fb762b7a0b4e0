#include "ui/features/preferences/ManualPage.h"

#include "ui/kit/Look.h"
#include "ui/kit/Surface.h"

#include <QDesktopServices>
#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace sightline {

namespace {

QString manualFile(const QString& name) {
    QFile file(":/manual/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// Qt sets Markdown tightly.
void loosen(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : look::roomy);
            format.setBottomMargin(look::gap);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorderBrush(look::colours().line);
            format.setCellPadding(look::tight + 1);
            table->setFormat(format);
        }
    }
}

} // namespace

ManualPage::ManualPage(QWidget* parent)
    : ListPage(tr("Manual"), parent), chapters_(new QListWidget), text_(new QTextBrowser) {
    // The README's table of pages is the table of contents.
    static const QRegularExpression link(QStringLiteral(R"(\| \[([^\]]+)\]\(docs/([\w-]+\.md)\))"));
    for (const QRegularExpressionMatch& found : link.globalMatch(manualFile("README.md")))
        (new QListWidgetItem(found.captured(1), chapters_))->setData(Qt::UserRole, found.captured(2));
    chapters_->setAccessibleName(tr("Chapters"));
    chapters_->setFrameShape(QFrame::NoFrame);
    chapters_->setSpacing(2);
    chapters_->setFixedWidth(12 * fontMetrics().height());
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenLinks(false);
    text_->setMaximumWidth(54 * fontMetrics().height());
    setFocusProxy(chapters_);

    auto* card = new Surface(this);
    auto* row = new QHBoxLayout(card);
    row->setSpacing(look::roomy);
    row->addWidget(chapters_);
    row->addWidget(text_, 1);
    row->addStretch();
    body().addWidget(card, 1);
    connect(chapters_, &QListWidget::currentRowChanged, this, &ManualPage::showChapter);
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualPage::followLink);
    chapters_->setCurrentRow(0);
}

void ManualPage::showChapter(int row) {
    // The pictures are of this window, which the reader has before them.
    static const QRegularExpression picture(QStringLiteral(R"(!\[[^\]]*\]\([^)]*\))"));
    text_->setMarkdown(
        manualFile("docs/" + chapters_->item(row)->data(Qt::UserRole).toString()).remove(picture));
    loosen(*text_->document());
}

void ManualPage::followLink(const QUrl& link) {
    if (link.scheme() == u"https")
        QDesktopServices::openUrl(link);
    for (int row = 0; row < chapters_->count(); ++row)
        if (chapters_->item(row)->data(Qt::UserRole) == link.path())
            chapters_->setCurrentRow(row);
}

} // namespace sightline
