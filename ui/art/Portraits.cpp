#include "ui/art/Portraits.h"

#include "play/match/Characters.h"
#include "ui/art/Icons.h"

#include <QCoreApplication>

namespace sightline {
namespace {

QIcon portraitNamed(const QString& name) {
    return pictureAt("portraits/" + name);
}

} // namespace

QIcon portraitOf(Picture picture) {
    return portraitNamed(keyOf(picture));
}

QIcon machinePortrait() {
    return portraitNamed("robot");
}

QIcon levelPortrait(int level) {
    return portraitNamed(characterOf(level).picture);
}

QIcon guidePicture(Mood mood) {
    const QStringList names{"showing", "glad", "pondering"};
    return pictureAt("guide/" + names.at(static_cast<qsizetype>(mood)));
}

QIcon pictureOf(Experience experience) {
    return pictureAt("guide/" + keyOf(experience));
}

QIcon pictureAt(const QString& path) {
    return colouredIcon(QStringLiteral(":/%1.svg").arg(path));
}

QIcon guestPortrait() {
    return portraitNamed("guest");
}

QString nameOf(Picture picture) {
    const QStringList names{QCoreApplication::translate("Portraits", "Fox"),
                            QCoreApplication::translate("Portraits", "Owl"),
                            QCoreApplication::translate("Portraits", "Cat"),
                            QCoreApplication::translate("Portraits", "Bear"),
                            QCoreApplication::translate("Portraits", "Frog"),
                            QCoreApplication::translate("Portraits", "Rabbit"),
                            QCoreApplication::translate("Portraits", "Panda"),
                            QCoreApplication::translate("Portraits", "Lion"),
                            QCoreApplication::translate("Portraits", "Penguin"),
                            QCoreApplication::translate("Portraits", "Pig")};
    return names.at(static_cast<qsizetype>(picture));
}

} // namespace sightline
