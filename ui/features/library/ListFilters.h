#pragma once

#include "data/collection/GameQuery.h"

#include <QJsonObject>

namespace sightline {

/// A list's filters, as they were typed.
struct ListFilters {
    enum class Field : std::uint8_t { Words, White, Black, Dates, Ratings, Ecos, Material };
    static constexpr std::array fields{Field::Words,   Field::White, Field::Black,   Field::Dates,
                                       Field::Ratings, Field::Ecos,  Field::Material};

    enum class Sought : std::uint8_t { Anything, WholePosition, Pawns };

    static ListFilters fromJson(const QJsonObject& json);
    /// Empty if none is set.
    QJsonObject toJson() const;

    static QString nameOf(Field field);
    /// Any result first, and then each.
    static QStringList resultNames();

    /// Sets its part of the query. A field that cannot be read lets no game through, and is returned.
    std::optional<Field> applyTo(GameQuery& query) const;
    /// "White: Tal, Date: 1960"
    QString inWords() const;

    Table<Field, QString, fields.size()> typed;
    /// Its place in resultNames().
    int result = 0;
    /// What the games must have of `position`.
    Sought sought = Sought::Anything;
    Position position = Position::initial();
    bool onlyDuplicates = false;
};

} // namespace sightline
