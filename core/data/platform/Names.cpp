#include "data/platform/Names.h"

#include <QMap>

#ifdef Q_OS_UNIX
#include <clocale>

#include <fcntl.h>
#endif

namespace sightline {
namespace {

/// Filled before any thread starts.
QMap<QString, QString>& trueNames() {
    static QMap<QString, QString> names;
    return names;
}

} // namespace

Utf8Locale::Utf8Locale() {
#ifdef Q_OS_UNIX
    static const auto utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(utf8);
#endif
}

Utf8Locale::~Utf8Locale() {
#ifdef Q_OS_UNIX
    uselocale(static_cast<locale_t>(previous_));
#endif
}

std::optional<QString> argumentForQt(const char* argument) {
    const QString text = QString::fromLocal8Bit(argument);
#ifdef Q_OS_UNIX
    if (text.toLocal8Bit() != argument) {
        const int descriptor = open(argument, O_RDONLY | O_CLOEXEC);
        if (descriptor < 0)
            return std::nullopt;
        const QString standIn = QStringLiteral("/dev/fd/%1").arg(descriptor);
        trueNames().insert(standIn, text);
        return standIn;
    }
#endif
    return text;
}

bool isStandInName(const QString& path) {
    return trueNames().contains(path);
}

QString shownNameOf(const QString& path) {
    return trueNames().value(path, path);
}

} // namespace sightline
