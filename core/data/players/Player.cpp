#include "data/players/Player.h"

#include <QCoreApplication>
#include <QStringList>

#include <limits>

namespace sightline {
namespace {

QStringList pictureKeys() {
    return {"fox", "owl", "cat", "bear", "frog", "rabbit", "panda", "lion", "penguin", "pig"};
}

QStringList helpKeys() {
    return {"full", "king-safety", "legal-moves", "off"};
}

template <class Choice>
std::optional<Choice> choiceAt(qsizetype index) {
    return index < 0 ? std::nullopt : std::optional(static_cast<Choice>(index));
}

/// The joiners stay: emoji and several scripts are spelt with them.
bool isHiddenInName(char32_t code) {
    const bool joins = code == 0x200C || code == 0x200D;
    const QChar::Category category = QChar::category(code);
    return category == QChar::Other_Control || (category == QChar::Other_Format && !joins);
}

} // namespace

std::optional<Player> Player::fromJson(const QJsonObject& json) {
    const qint64 number = json["id"].toInteger();
    if (number < 1 || number > std::numeric_limits<std::uint32_t>::max() || !json["name"].isString())
        return std::nullopt;
    const auto tidy = tidyName(json["name"].toString());
    return Player{static_cast<PlayerId>(number),
                  tidy ? *tidy : QString(),
                  pictureWithKey(json["picture"].toString()).value_or(Picture::Fox),
                  helpWithKey(json["help"].toString()).value_or(Help::Full),
                  json["removed"].toBool(),
                  experienceWithKey(json["experience"].toString()).value_or(Experience::Unknown)};
}

QJsonObject Player::toJson() const {
    return {{"id", static_cast<qint64>(id)}, {"name", name},       {"picture", keyOf(picture)},
            {"help", keyOf(help)},           {"removed", removed}, {"experience", keyOf(experience)}};
}

QString Player::label() const {
    return name.isEmpty() ? QCoreApplication::translate("Players", "Player 1") : name;
}

Expected<QString, NameError> tidyName(const QString& typed) {
    std::u32string shown = typed.simplified().normalized(QString::NormalizationForm_C).toStdU32String();
    std::erase_if(shown, isHiddenInName);
    const QString name = QString::fromStdU32String(shown).simplified();
    // In PGN a question mark says that the name is unknown.
    if (name.isEmpty() || name == u'?')
        return NameError{QCoreApplication::translate("Players", "Type a name.")};
    if (name.toUcs4().size() > longestName)
        return NameError{
            QCoreApplication::translate("Players", "A name can have at most %1 letters.").arg(longestName)};
    return name;
}

Player formerUser(const QString& name, Help help) {
    const auto tidy = tidyName(name);
    return {.name = tidy ? *tidy : QString(), .help = help};
}

QString keyOf(Picture picture) {
    return pictureKeys().at(static_cast<qsizetype>(picture));
}

QString keyOf(Help help) {
    return helpKeys().at(static_cast<qsizetype>(help));
}

std::optional<Picture> pictureWithKey(const QString& key) {
    return choiceAt<Picture>(pictureKeys().indexOf(key));
}

std::optional<Help> helpWithKey(const QString& key) {
    return choiceAt<Help>(helpKeys().indexOf(key));
}

} // namespace sightline
