#pragma once

#include <QString>

#include <optional>

// File names that Qt or a C library would otherwise lose.
namespace sightline {

/// While it lives, C libraries on this thread take text for UTF-8, whatever the program's locale.
class Utf8Locale {
public:
    Utf8Locale();
    Q_DISABLE_COPY_MOVE(Utf8Locale)
    ~Utf8Locale();

private:
    void* previous_ = nullptr;
};

/// A program's argument, for Qt. A name that is not UTF-8 does not survive in a QString, so that file is
/// opened here and given another name, which serves for reading until the program ends. None if there is no
/// such file.
std::optional<QString> argumentForQt(const char* argument);
/// Whether this is such another name.
bool isStandInName(const QString& path);
/// The path, or for such a name the true one as nearly as it can be shown.
QString shownNameOf(const QString& path);

} // namespace sightline
