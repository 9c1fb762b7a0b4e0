#include "tests/support/Chess.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace sightline::test;

namespace {

QString inSource(const QString& path) {
    return QDir::cleanPath(qEnvironmentVariable("SIGHTLINE_TESTS") + "/../" + path);
}

QStringList filesOfDocs(const QString& pattern) {
    QStringList paths;
    for (QDirIterator files(inSource("docs"), {pattern}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        paths << files.next();
    return paths;
}

QStringList anchorsOfPage(const QString& page) {
    static const QRegularExpression heading("^#+ ([^\r\n]*)", QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation("[^\\w -]");
    QStringList anchors;
    for (const QRegularExpressionMatch& found : heading.globalMatch(QString(readBytes(page))))
        anchors << found.captured(1).toLower().remove(punctuation).replace(' ', '-');
    return anchors;
}

struct LinkInDocs {
    QString file;
    QString anchor;
};

/// To the project's own pages and pictures.
QList<LinkInDocs> linksOfPage(const QString& page) {
    static const QRegularExpression link(R"(\]\((?!https:)([^)#]*)#?([^)]*)\))");
    QList<LinkInDocs> links;
    for (const QRegularExpressionMatch& found : link.globalMatch(QString(readBytes(page)))) {
        const QString file = QDir::cleanPath(QFileInfo(page).dir().filePath(found.captured(1)));
        links.append({found.captured(1).isEmpty() ? page : file, found.captured(2)});
    }
    return links;
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkLeadsSomewhere() {
        QStringList broken;
        int links = 0;
        for (const QString& page : filesOfDocs("*.md") + QStringList{inSource("README.md")}) {
            for (const auto& [file, anchor] : linksOfPage(page)) {
                ++links;
                if (!QFile::exists(file) || (!anchor.isEmpty() && !anchorsOfPage(file).contains(anchor)))
                    broken << QString("%1 links to %2#%3").arg(page, file, anchor);
            }
        }
        QVERIFY(links > 100);
        QCOMPARE(broken.join('\n'), "");
    }

    void theReadmeListsEveryPage() {
        QStringList unlisted = filesOfDocs("*.md");
        for (const LinkInDocs& link : linksOfPage(inSource("README.md")))
            unlisted.removeAll(link.file);
        QCOMPARE(unlisted.join('\n'), "");
    }

    void everyPictureIsShown() {
        QStringList unused = filesOfDocs("*.png");
        for (const QString& page : filesOfDocs("*.md"))
            for (const LinkInDocs& link : linksOfPage(page))
                unused.removeAll(link.file);
        QCOMPARE(unused.join('\n'), "");
    }
};

SIGHTLINE_SUITE(DocsTest)
#include "DocsTest.moc"
