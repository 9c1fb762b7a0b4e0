#include "ui/features/preferences/ManualPage.h"

#include "ui/features/preferences/ManualText.h"
#include "ui/kit/Look.h"
#include "ui/kit/Surface.h"

#include <QDesktopServices>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>

namespace sightline {

ManualPage::ManualPage(QWidget* parent)
    : ListPage(tr("Manual"), parent), chapters_(new QListWidget), text_(new ManualText) {
    // The README's table of the manual's pages is the table of contents.
    static const QRegularExpression link(QStringLiteral(R"(\| \[([^\]]+)\]\(docs/([\w-]+\.md)\))"));
    for (const QRegularExpressionMatch& found : link.globalMatch(manualFile("README.md")))
        (new QListWidgetItem(found.captured(1), chapters_))->setData(Qt::UserRole, found.captured(2));
    chapters_->setAccessibleName(tr("Chapters"));
    chapters_->setFrameShape(QFrame::NoFrame);
    chapters_->setSpacing(2);
    chapters_->setFixedWidth(12 * fontMetrics().height());
    text_->setMaximumWidth(54 * fontMetrics().height());
    setFocusProxy(chapters_);

    auto* card = new Surface(this);
    auto* row = new QHBoxLayout(card);
    row->setSpacing(look::roomy);
    row->addWidget(chapters_);
    row->addWidget(text_, 1);
    row->addStretch();
    body().addWidget(card, 1);
    connect(chapters_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* chapter) {
        text_->showPage(chapter->data(Qt::UserRole).toString());
    });
    connect(text_, &QTextBrowser::anchorClicked, this, &ManualPage::followLink);
    chapters_->setCurrentRow(0);
}

void ManualPage::followLink(const QUrl& link) {
    if (link.scheme() == u"https") {
        QDesktopServices::openUrl(link);
        return;
    }
    for (int row = 0; row < chapters_->count(); ++row)
        if (chapters_->item(row)->data(Qt::UserRole) == link.path())
            chapters_->setCurrentRow(row);
    text_->scrollToHeading(link.fragment());
}

} // namespace sightline
