#include "data/platform/Desktop.h"

#include "data/platform/Parts.h"

#include <QDir>
#include <QFontDatabase>

#ifdef SIGHTLINE_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace sightline {

std::jthread warmUpFonts() {
#ifdef SIGHTLINE_FONTCONFIG
    return std::jthread([] { FcInit(); });
#else
    return {};
#endif
}

void addBundledFonts() {
#ifdef Q_OS_WIN
    const QDir folder(QString::fromStdString(programFolder()) + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(font.filePath());
#endif
}

void prepareToDrawUnseen() {
#ifndef Q_OS_WIN // which always has a desktop, and where Qt's offscreen platform lacks the system's fonts
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QPA_PLATFORMTHEME", "");
#endif
    qputenv("QT_LOGGING_RULES", "*.warning=false");
}

bool printDialogWorksWithoutPrinter() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return false;
#else
    return true;
#endif
}

QKeySequence freeOfSystemKeys(const QKeySequence& key) {
#ifdef Q_OS_MACOS
    // There Qt's Ctrl is the Command key, with which these hide, minimise and search. Its Meta is Control.
    for (const Qt::Key taken : {Qt::Key_H, Qt::Key_M, Qt::Key_Space})
        if (key == QKeySequence(Qt::CTRL | taken))
            return Qt::META | Qt::SHIFT | taken;
#endif
    return key;
}

} // namespace sightline
