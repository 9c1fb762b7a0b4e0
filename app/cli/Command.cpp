#include "app/cli/Command.h"

#include <cstdio>

namespace sightline::cli {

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

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printLine(std::string_view text) {
    print(text);
    print("\n");
}

void complain(const QString& place, const QString& message) {
    std::fprintf(stderr, "%s: %s\n", qUtf8Printable(place.isEmpty() ? "sightline-cli" : place),
                 qUtf8Printable(message));
}

} // namespace sightline::cli
