#pragma once

#include <QTextBrowser>

namespace sightline {

/// One page of the manual, with its pictures fitted to the width.
class ManualText : public QTextBrowser {
    Q_OBJECT

public:
    ManualText();

    /// `page` is a file's name, such as "playing.md".
    void showPage(const QString& page);
    /// `anchor` is a heading as links spell it, such as "making-a-move".
    void scrollToHeading(const QString& anchor);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitPictures();
};

/// A file that is built into the program, by its path in the source: "README.md", "docs/playing.md".
QString manualFile(const QString& path);

} // namespace sightline
