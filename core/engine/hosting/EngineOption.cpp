#include "engine/hosting/EngineOption.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace sightline {
namespace {

using Type = EngineOption::Type;

/// The name and the type, from the first two groups of a match.
std::optional<EngineOption> namedOption(const QRegularExpressionMatch& match) {
    static const QMap<QString, Type> types{
        {"check", Type::Check}, {"spin", Type::Spin},   {"slider", Type::Spin}, {"combo", Type::Choice},
        {"string", Type::Text}, {"file", Type::File},   {"path", Type::Folder}, {"button", Type::Button},
        {"save", Type::Button}, {"reset", Type::Button}};
    const auto type = types.find(match.captured(2));
    if (type == types.end())
        return std::nullopt;
    return EngineOption{.name = match.captured(1), .type = *type};
}

int boundOf(const QString& text) {
    using Limits = std::numeric_limits<int>;
    return static_cast<int>(std::clamp<qlonglong>(text.toLongLong(), Limits::min(), Limits::max()));
}

std::optional<EngineOption> ifSound(EngineOption option) {
    if (option.minimum > option.maximum || (option.type == Type::Choice && option.choices.empty()))
        return std::nullopt;
    return option;
}

} // namespace

std::optional<QString> EngineOption::fitted(const QString& value) const {
    if (type == Type::Spin) {
        bool isNumber = false;
        const qlonglong number = value.toLongLong(&isNumber);
        if (!isNumber)
            return std::nullopt;
        return QString::number(std::clamp<qlonglong>(number, minimum, maximum));
    }
    if ((type == Type::Check && value != "true" && value != "false") ||
        (type == Type::Choice && !choices.contains(value)))
        return std::nullopt;
    return QString(value).replace('\n', ' ').replace('\r', ' ');
}

bool EngineOption::isSetByHost() const {
    return QStringList{"MultiPV", "UCI_Chess960", "UCI_AnalyseMode", "Ponder"}.contains(name,
                                                                                        Qt::CaseInsensitive);
}

const EngineOption* findOption(const EngineOptions& options, const QString& name) {
    const auto found = std::ranges::find_if(options, [&](const EngineOption& option) {
        return option.name.compare(name, Qt::CaseInsensitive) == 0;
    });
    return found == options.end() ? nullptr : &*found;
}

std::optional<EngineOption> readUciOption(const QString& line) {
    static const QRegularExpression shape(R"(^option\s+name\s+(.+?)\s+type\s+(\w+)(.*)$)");
    static const QRegularExpression field(
        R"(\s(default|min|max|var)\s+(.*?)(?=\s+(?:default|min|max|var)\s|$))");
    const auto match = shape.match(line);
    auto option = namedOption(match);
    if (!option)
        return std::nullopt;
    if (option->type == Type::Text) {
        option->defaultValue = match.captured(3).section("default", 1).remove("<empty>").trimmed();
        return option;
    }
    for (const auto& found : field.globalMatch(match.captured(3))) {
        const QString key = found.captured(1);
        if (key == "default")
            option->defaultValue = found.captured(2);
        else if (key == "var")
            option->choices << found.captured(2);
        else
            (key == "min" ? option->minimum : option->maximum) = boundOf(found.captured(2));
    }
    return ifSound(*option);
}

std::optional<EngineOption> readXBoardOption(const QString& feature) {
    static const QRegularExpression shape(
        R"(^(.+?)\s+-(check|spin|slider|combo|string|file|path|button|save|reset)\b\s*(.*)$)");
    const auto match = shape.match(feature);
    auto option = namedOption(match);
    if (!option)
        return std::nullopt;
    const QString rest = match.captured(3).trimmed();
    option->defaultValue = rest;
    if (option->type == Type::Check) {
        option->defaultValue = rest == "1" ? "true" : "false";
    } else if (option->type == Type::Spin) {
        const QStringList numbers = rest.split(' ', Qt::SkipEmptyParts);
        option->defaultValue = numbers.value(0);
        option->minimum = boundOf(numbers.value(1));
        option->maximum = boundOf(numbers.value(2));
    } else if (option->type == Type::Choice) {
        for (const QString& entry : rest.split("///", Qt::SkipEmptyParts)) {
            const bool starred = entry.trimmed().startsWith('*');
            option->choices << entry.trimmed().mid(starred ? 1 : 0);
            if (starred || option->choices.size() == 1)
                option->defaultValue = option->choices.back();
        }
    }
    return ifSound(*option);
}

} // namespace sightline
