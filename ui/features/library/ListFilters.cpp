#include "ui/features/library/ListFilters.h"

#include "chess/notation/Fen.h"
#include "data/text/QtText.h"

#include <QObject>

namespace sightline {
namespace {

constexpr Table<ListFilters::Field, const char*, ListFilters::fields.size()> filterKeys{
    {"words", "white", "black", "dates", "ratings", "ecos", "material"}};
constexpr int resultChoices = 5;

} // namespace

ListFilters ListFilters::fromJson(const QJsonObject& json) {
    ListFilters filters;
    for (const Field field : fields)
        filters.typed[field] = json[filterKeys[field]].toString();
    filters.result = std::clamp(json["result"].toInt(), 0, resultChoices - 1);
    if (const auto position = readFen(json["position"].toString().toStdString())) {
        filters.sought = json["pawns"].toBool() ? Sought::Pawns : Sought::WholePosition;
        filters.position = *position;
    }
    filters.onlyDuplicates = json["duplicates"].toBool();
    return filters;
}

QJsonObject ListFilters::toJson() const {
    QJsonObject json;
    for (const Field field : fields)
        if (!typed[field].isEmpty())
            json[filterKeys[field]] = typed[field];
    if (result > 0)
        json["result"] = result;
    if (sought != Sought::Anything)
        json["position"] = qt(fenOf(position));
    if (sought == Sought::Pawns)
        json["pawns"] = true;
    if (onlyDuplicates)
        json["duplicates"] = true;
    return json;
}

QString ListFilters::nameOf(Field field) {
    return QStringList{
        QObject::tr("Players or event"), QObject::tr("White"), QObject::tr("Black"),   QObject::tr("Date"),
        QObject::tr("Rating"),           QObject::tr("ECO"),   QObject::tr("Material")}
        .at(static_cast<int>(field));
}

QStringList ListFilters::resultNames() {
    return {QObject::tr("Any result"), QObject::tr("White won"), QObject::tr("Black won"),
            QObject::tr("Drawn"), QObject::tr("Unfinished")};
}

std::optional<ListFilters::Field> ListFilters::applyTo(GameQuery& query) const {
    std::optional<Field> unreadable;
    const auto read = [&](Field field, auto parse) {
        const std::string text = typed[field].toStdString();
        auto value = parse(text);
        if (text.empty())
            value.reset();
        else if (!value)
            unreadable = field;
        return value;
    };
    query.words = typed[Field::Words];
    query.names = {{typed[Field::White], typed[Field::Black]}};
    query.dates = read(Field::Dates, datesIn);
    query.ratings = read(Field::Ratings, ratingsIn);
    query.ecos = read(Field::Ecos, ecosIn);
    query.material = read(Field::Material, materialIn);
    // The last choice is Result::Unknown.
    query.result =
        result == 0 ? std::nullopt : std::optional(static_cast<Result>(result % (resultChoices - 1)));
    query.position = sought == Sought::WholePosition ? std::optional(position) : std::nullopt;
    query.pawns = sought == Sought::Pawns ? std::optional(pawnStructureOf(position)) : std::nullopt;
    query.onlyDuplicates = onlyDuplicates;
    if (unreadable)
        query.dates = {GameDate{1}, GameDate{0}};
    return unreadable;
}

QString ListFilters::inWords() const {
    QStringList parts;
    for (const Field field : fields)
        if (const QString text = typed[field].left(40); !text.isEmpty())
            parts << (field == Field::Words ? text : nameOf(field) + QStringLiteral(": ") + text);
    if (result > 0)
        parts << resultNames().at(result);
    if (sought == Sought::WholePosition)
        parts << QObject::tr("Position");
    if (sought == Sought::Pawns)
        parts << QObject::tr("Pawns on the board");
    if (onlyDuplicates)
        parts << QObject::tr("Duplicates");
    return parts.join(QStringLiteral(", "));
}

} // namespace sightline
