#include "data/players/Player.h"

#include <QCoreApplication>
#include <QStringList>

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
