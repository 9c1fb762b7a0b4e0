#include "ui/features/library/ListFilters.h"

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
    return filters;
}

QJsonObject ListFilters::toJson() const {
    QJsonObject json;
    for (const Field field : fields)
        if (!typed[field].isEmpty())
            json[filterKeys[field]] = typed[field];
    if (result > 0)
        json["result"] = result;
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
    if (unreadable)
        query.dates = {GameDate{1}, GameDate{0}};
    return unreadable;
}

QString ListFilters::inWords(const GameQuery& query) const {
    QStringList parts;
    for (const Field field : fields)
        if (const QString text = typed[field].left(40); !text.isEmpty())
            parts << (field == Field::Words ? text : nameOf(field) + QStringLiteral(": ") + text);
    if (result > 0)
        parts << resultNames().at(result);
    if (query.position)
        parts << QObject::tr("Position");
    if (query.pawns)
        parts << QObject::tr("Pawns on the board");
    if (query.onlyDuplicates)
        parts << QObject::tr("Duplicates");
    return parts.join(QStringLiteral(", "));
}

} // namespace sightline
