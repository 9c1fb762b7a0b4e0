#include "app/cli/Command.h"

#include "data/platform/Names.h"
#include "data/storage/Files.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <cstdio>
#include <thread>

namespace sightline::cli {
namespace {

/// A terminal would obey these, from a file's text or from its name.
std::string withoutControls(std::string_view utf8, std::string_view allowed) {
    std::string shown;
    shown.reserve(utf8.size());
    std::size_t copied = 0;
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        const auto byte = static_cast<unsigned char>(utf8[at]);
        if (byte >= ' ' && byte < 0x7F)
            continue;
        const bool upper =
            byte == 0xC2 && at + 1 < utf8.size() && (utf8[at + 1] & 0xE0) == 0x80; // U+0080 to U+009F
        const bool lower = byte <= 0x7F && allowed.find(utf8[at]) == std::string_view::npos;
        if (!upper && !lower)
            continue;
        shown.append(utf8.substr(copied, at - copied)).append("\uFFFD");
        at += upper ? 1 : 0;
        copied = at + 1;
    }
    shown.append(utf8.substr(copied));
    return shown;
}

} // namespace

int numberOf(const QString& text, const QString& what, int least, int most) {
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < least || number > most)
        throw Failure{Exit::BadUsage, QStringLiteral("%1 must be a whole number from %2 to %3, not \"%4\"")
                                          .arg(what, QString::number(least), QString::number(most), text)};
    return number;
}

std::optional<int> Invocation::numberOption(const QString& name, int least, int most) const {
    if (!parser_.isSet(name))
        return std::nullopt;
    return numberOf(parser_.value(name), "--" + name, least, most);
}

qsizetype Invocation::choiceOption(const QString& name, const QStringList& choices) const {
    const qsizetype index = parser_.isSet(name) ? choices.indexOf(parser_.value(name)) : 0;
    if (index < 0)
        throw Failure{Exit::BadUsage, QStringLiteral("--%1 must be one of %2, not \"%3\"")
                                          .arg(name, choices.join(", "), parser_.value(name))};
    return index;
}

int Invocation::threadsOption(int usual) const {
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return std::min(numberOption("threads", 1, 256).value_or(usual), cores);
}

void print(std::string_view text) {
    const std::string shown = withoutControls(text, "\n\t");
    std::fwrite(shown.data(), 1, shown.size(), stdout);
}

void printLine(std::string_view text) {
    print(text);
    print("\n");
}

void printJson(const QJsonObject& object) {
    printLine(QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString());
}

void writeOutput(const QString& path, const QByteArray& bytes) {
    if (const auto error = writeFile(path, bytes.toStdString()))
        throw Failure{Exit::BadUsage, "cannot write the file: " + error->message, path};
}

QCommandLineOption readingThreads() {
    return {"threads", "how many threads read the file; one for each core by default.", "N"};
}

void complain(const QString& place, const QString& message) {
    const std::string shown = place.isEmpty() ? "sightline-cli" : shownNameOf(place).toStdString();
    std::fprintf(stderr, "%s: %s\n", withoutControls(shown, "").c_str(),
                 withoutControls(message.toStdString(), "\n").c_str());
}

} // namespace sightline::cli
