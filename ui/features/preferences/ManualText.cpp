#include "ui/features/preferences/ManualText.h"

#include "ui/kit/Look.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace sightline {

namespace {

constexpr int tallestPictureInLines = 24;

void ruleRows(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellPadding(look::tight + 1);
    format.setBottomMargin(look::margin);
    table.setFormat(format);
    QTextTableCellFormat ruled;
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(look::colours().line);
    for (int row = 0; row < table.rows(); ++row)
        for (int column = 0; column < table.columns(); ++column)
            table.cellAt(row, column).setFormat(ruled);
}

/// Qt sets Markdown tightly.
void loosen(QTextDocument& document) {
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (!block.text().contains(QChar::ObjectReplacementCharacter))
            format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        if (format.headingLevel() > 0) {
            format.setTopMargin(block == document.begin() ? 0 : look::roomy);
            format.setBottomMargin(look::gap);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            ruleRows(*table);
}

QString anchorOfHeading(const QString& heading) {
    static const QRegularExpression punctuation(QStringLiteral(R"([^\w -])"));
    return heading.toLower().remove(punctuation).replace(u' ', u'-');
}

} // namespace

QString manualFile(const QString& path) {
    QFile file(":/manual/" + path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

ManualText::ManualText() {
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // Or the pictures, which follow the width, could make it come and go for ever.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

void ManualText::showPage(const QString& page) {
    // The developers' pages are not built in, so a link to one becomes plain text.
    static const QRegularExpression linkOut(
        QStringLiteral(R"(\[([^\]]+)\]\((developers/|architecture|\.\./)[^)]*\))"));
    setMarkdown(manualFile("docs/" + page).replace(linkOut, QStringLiteral("\\1")));
    loosen(*document());
    fitPictures();
}

void ManualText::scrollToHeading(const QString& anchor) {
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 || anchorOfHeading(block.text()) != anchor)
            continue;
        const QAbstractTextDocumentLayout* layout = document()->documentLayout();
        layout->documentSize(); // lays out the rest, so that the scroll bar reaches that far
        verticalScrollBar()->setValue(qRound(layout->blockBoundingRect(block).top()));
        return;
    }
}

void ManualText::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitPictures();
}

/// Qt would scale them without smoothing.
void ManualText::fitPictures() {
    const qreal ratio = devicePixelRatio();
    for (QTextCursor at = document()->find(QChar(QChar::ObjectReplacementCharacter)); !at.isNull();
         at = document()->find(QChar(QChar::ObjectReplacementCharacter), at)) {
        const QString name = at.charFormat().toImageFormat().name();
        const int columns = at.currentTable() != nullptr ? at.currentTable()->columns() : 1;
        const QSize room(viewport()->width() / columns - look::roomy,
                         tallestPictureInLines * fontMetrics().height());
        QImage picture = QImage(":/manual/docs/" + name)
                             .scaled(room * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        picture.setDevicePixelRatio(ratio);
        document()->addResource(QTextDocument::ImageResource, name, picture);
    }
    document()->markContentsDirty(0, document()->characterCount());
}

} // namespace sightline
