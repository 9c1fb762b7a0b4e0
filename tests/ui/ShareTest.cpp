#include "tests/support/Window.h"

#include "data/platform/Desktop.h"
#include "teach/chapter/Chapter.h"
#include "tests/support/Preview.h"
#include "ui/art/Paper.h"
#include "ui/art/Theme.h"
#include "ui/art/WorksheetPrinter.h"
#include "ui/sheet/MoveSheet.h"
#include "ui/sheet/PlayerCard.h"
#include "ui/sheet/SheetPrinter.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QProcess>
#include <QSvgRenderer>
#include <QTableView>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

namespace {

const QString markup = "<img src=x>";
const QString markedUpGame =
    "[White \"<img src=x>\"] [Title \"<img src=x>\"] [Event \"<img src=x>\"] [Annotator \"<img src=x>\"]\n"
    "1. e4 {<img src=x> [%cal Ra3h3]} e5 2. Nf3 *\n";

QString exported(Window& window, const QString& action, const QString& name) {
    window.prompts.file = window.folder.filePath(name);
    window.trigger(action);
    return window.prompts.file;
}

QString textOfPdf(const QString& path) {
    QProcess reader;
    reader.start(findProgram("pdftotext"), {path, "-"});
    reader.waitForFinished();
    return QString(reader.readAll()).simplified();
}

QString textOfHandout(Window& window) {
    window.prompts.inDialog = savePreviewAsPdf;
    return textOfPdf(exported(window, "print", "handout.pdf"));
}

} // namespace

class ShareTest : public QObject {
    Q_OBJECT

private slots:
    void markupStaysTextInTheWindow() {
        Window window;
        window.paste(markedUpGame + markedUpGame);
        window.type(markup.section(' ', 0, 0));
        QVERIFY(window.message().contains("\"<img\""));
        for (const QLabel* label : window.main.findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(window.labels().count(markup), 3);
        QCOMPARE(window.page().findChildren<PlayerCard*>().last()->name(), markup);
        const QString tip = window.find<QTableView>().model()->index(0, 0).data(Qt::ToolTipRole).toString();
        QVERIFY(Qt::mightBeRichText(tip) &&
                QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(markup));
        const auto& cells = window.find<MoveSheet>().sheet().cells();
        QVERIFY(std::any_of(cells.begin(), cells.end(),
                            [](const SheetCell& cell) { return cell.text == markup; }));
    }

    void picturesKeepColoursAndArrows() {
        Window window;
        window.paste(markedUpGame);
        window.key(Qt::Key_Right);
        window.click("g8");
        const QImage png(exported(window, "exportPng", "position.png"));
        QCOMPARE(png.width(), 1024);
        const QColor dot = png.pixelColor(5 * 128 + 64, 2 * 128 + 64);
        QVERIFY(dot.blue() > dot.green() + 60 && dot.green() > dot.red());
        QVERIFY(png.pixelColor(512, 5 * 128 + 64).red() > 2 * png.pixelColor(512, 5 * 128 + 64).green());

        const QByteArray svg = readBytes(exported(window, "exportSvg", "position.svg"));
        QVERIFY(QSvgRenderer(svg).isValid());
        QVERIFY(svg.contains(theme::safe().onDark.name().toLatin1()) && !svg.contains("<image") &&
                !svg.contains("<img"));
        QString text;
        QXmlStreamReader xml(svg);
        while (!xml.atEnd())
            text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        QVERIFY(!xml.hasError() && text.contains(markup + " – Black"));
    }

    void theGifHasAFrameForEachMove() {
        Window window;
        window.paste(markedUpGame);
        QImageReader gif(exported(window, "exportGif", "game.gif"));
        QCOMPARE(gif.imageCount(), 4);
        QCOMPARE(gif.loopCount(), -1);
        QImage last;
        for (int frame = 0; frame < 4; ++frame)
            last = gif.read();
        QCOMPARE(last.pixelColor(6 * 60 + 30, 7 * 60 + 30), theme::lastMove.onDark);
        QCOMPARE(last.pixelColor(3 * 60 + 30, 5 * 60 + 30), theme::board().onLight); // the arrow has gone
    }

    void sheetsArePrintedAndSavedAsPdf() {
        Window window;
        window.paste(QString(markedUpGame).replace("*", QString("Nc6 Ng1 Nb8 Nf3 ").repeated(100) + "h5 *"));
        const QString pdf = textOfHandout(window);
        QCOMPARE(pdf.count(markup), 5);
        QCOMPARE(pdf.count("Nb8"), 100);
        QVERIFY(pdf.contains("h5"));

        window.settings.change([](Preferences& preferences) { preferences.sheet.style = SheetStyle::Words; });
        const QString printed = window.folder.filePath("printed.pdf");
        window.prompts.inDialog = [&](QDialog& preview) {
            preview.setResult(QDialog::Accepted);
            window.prompts.inDialog = [&](QDialog& dialog) {
                static_cast<QPrintDialog&>(dialog).printer()->setOutputFileName(printed);
                dialog.setResult(QDialog::Accepted);
            };
        };
        window.trigger("print");
        QVERIFY(textOfPdf(printed).contains("White's pawn moves to e4; e2 is cleared"));
    }

    /// With a printer or without, on any system, Print leads to pages.
    void printingNeverEndsInSilence() {
        Window window;
        window.paste("1. e4 e5 *");
        const QString printed = window.folder.filePath("printed.pdf");
        window.prompts.file = printed;
        window.prompts.inDialog = [&](QDialog& preview) {
            preview.setResult(QDialog::Accepted);
            if (QPrinterInfo::availablePrinters().empty() && !printDialogWorksWithoutPrinter()) {
                window.prompts.answers = {"Save as PDF"};
                return;
            }
            window.prompts.inDialog = [&](QDialog& dialog) {
                static_cast<QPrintDialog&>(dialog).printer()->setOutputFileName(printed);
                dialog.setResult(QDialog::Accepted);
            };
        };
        window.trigger("print");
        QVERIFY(readBytes(printed).startsWith("%PDF"));
    }

    void theHandoutHasRatingsRoundAndMarkedDiagrams() {
        Window window;
        window.paste("[White \"Ida\"][Black \"Max\"][WhiteElo \"1712\"][Round \"3\"] "
                     "1. e4 {Bold.} e5 (1... c5 {Sharp. [#]}) 2. Nf3 *");
        window.key(Qt::Key_Right);
        window.trigger("diagramHere");
        QVERIFY(window.moves().startsWith("1. e4 $201"));
        const QString whole = textOfHandout(window);
        for (const char* part :
             {"Ida (1712)", "Round 3", "After 1. e4", "After 1... c5", "After 2. Nf3", "Sharp."})
            QVERIFY2(whole.contains(part), part);
        QVERIFY(!whole.contains("$201") && !whole.contains("[#]"));

        window.prompts.inDialog = [](QDialog& preview) {
            preview.findChild<QComboBox*>()->setCurrentIndex(1);
            for (QAbstractButton* button : preview.findChildren<QAbstractButton*>())
                if (button->text() == "Variations")
                    button->click();
            savePreviewAsPdf(preview);
        };
        const QString bare = textOfPdf(exported(window, "print", "bare.pdf"));
        QVERIFY(bare.contains("After 1. e4") && !bare.contains("Sharp.") && !bare.contains("After 2. Nf3"));
    }

    void aPreviewShowsTheFirstPagesAndCountsThemAll() {
        const WorksheetTask task = WorksheetTask::of(Chapter(record("1. e4 *")));
        const Worksheet sheet{"Long", std::vector(7 * tasksPerPage + 1, task)};
        Progress unwatched;
        const paper::Preview preview = paper::previewOf(pagesOf(sheet, unwatched), 200);
        const QByteArray pdf = paper::pdfOf(
            [&](QPagedPaintDevice& device) { return paper::print(device, pagesOf(sheet, unwatched)); });
        QCOMPARE(preview.pageCount, pdf.count("/Type /Page\n"));
        QCOMPARE(preview.pictures.size(), 6U);
        QVERIFY(preview.pictures.front() != preview.pictures.back());
    }

    void aHandoutIsNamedAfterThePlayersOfAListedGame() {
        Window window;
        const QString path = window.folder.filePath("club.pgn");
        writeBytes(path, "[White \"Ida\"]\n[Black \"Max\"]\n\n1. e4 *\n\n1. d4 *\n");
        window.open(path);
        window.prompts.inDialog = savePreviewAsPdf;
        window.trigger("print");
        QCOMPARE(QFileInfo(window.prompts.suggested).fileName(), "Ida – Max.pdf");
    }

    void noPageHoldsOnlyTheLastDiagram() {
        for (int notes = 60; notes < 112; notes += 3) {
            const GameRecord game = record("1. e4 {" + QString("Line.\n\n").repeated(notes) + "} e5 *");
            Progress unwatched;
            QTemporaryDir folder;
            writeBytes(folder.filePath("a.pdf"), paper::pdfOf([&](QPagedPaintDevice& device) {
                           return paper::print(device, pagesOf(game, HandoutOptions(), unwatched));
                       }));
            const QStringList pages = textOfPdf(folder.filePath("a.pdf")).split('\f', Qt::SkipEmptyParts);
            QVERIFY2(pages.last().contains("Line.") || !pages.last().contains("After"),
                     qPrintable(pages.last()));
        }
    }
};

SIGHTLINE_SUITE(ShareTest)
#include "ShareTest.moc"
