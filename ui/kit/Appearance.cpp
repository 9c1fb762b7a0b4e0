#include "ui/kit/Appearance.h"

#include "chess/notation/Phrase.h"
#include "ui/art/PieceSet.h"
#include "ui/kit/Widgets.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QStyleHints>
#include <QWidget>

namespace sightline {
namespace {

look::Shade shadeOf(Scheme scheme, look::Shade desktop) {
    switch (scheme) {
    case Scheme::Light: return look::Shade::Light;
    case Scheme::Dark: return look::Shade::Dark;
    case Scheme::HighContrast: return look::Shade::HighContrast;
    case Scheme::System: break;
    }
    return desktop;
}

look::Shade shadeOfDesktop() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? look::Shade::Dark : look::Shade::Light;
#endif
    const bool dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return dark ? look::Shade::Dark : look::Shade::Light;
}

/// No smaller than a child can read, nor than the desktop's.
QFont bodyFont(QFont desktop, bool large) {
    constexpr qreal leastPoints = 10.5;
    desktop.setFamilies({QStringLiteral("Inter"), desktop.family()});
    desktop.setPointSizeF(std::max(leastPoints, desktop.pointSizeF()) * (large ? 1.25 : 1));
    return desktop;
}

} // namespace

Appearance::Appearance(const Settings& settings)
    : settings_(settings), desktopFont_(QApplication::font()), desktopShade_(shadeOfDesktop()) {
    connect(&settings, &Settings::changed, this, &Appearance::apply);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this] {
        desktopShade_ = shadeOfDesktop();
        look::choose(shadeOf(settings_->looks.scheme, desktopShade_));
    });
#endif
    apply();
}

Appearance::~Appearance() {
    setTranslator(nullptr);
    QLocale::setDefault(QLocale::system());
}

void Appearance::apply() {
    const Looks& looks = settings_->looks;
    const std::optional<Looks> before = applied_;
    applied_ = looks;
    if (before == looks)
        return;
    theme::choose({looks.board, looks.colourBlind, looks.scheme == Scheme::HighContrast});
    if (!before || looks.scheme != before->scheme)
        look::choose(shadeOf(looks.scheme, desktopShade_));
    if (!before || looks.pieces != before->pieces)
        PieceSet::choose(looks.pieces);
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
    if (before && looks.largeText == before->largeText && looks.language == before->language)
        return;
    QApplication::setFont(bodyFont(desktopFont_, looks.largeText));
    applyLanguage(looks.language);
}

void Appearance::applyLanguage(const QString& chosen) {
    QString language = chosen;
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (language.isEmpty() && languages().contains(wanted.left(2)))
            language = wanted.left(2);
    QCoreApplication::removeTranslator(&qts_);
    QCoreApplication::removeTranslator(&ours_);
    setTranslator(nullptr);
    QLocale::setDefault(QLocale::system());
    if (!ours_.load(QStringLiteral(":/translations/%1.qm").arg(language)))
        return;
    QCoreApplication::installTranslator(&ours_);
    // "1,200" in a German sentence is a little more than one.
    if (!QLocale::system().name().startsWith(language))
        QLocale::setDefault(QLocale(language));
    if (qts_.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qts_);
    setTranslator([](std::string_view english, std::optional<int> count) {
        return QCoreApplication::translate("", std::string(english).c_str(), nullptr, count.value_or(-1))
            .toStdString();
    });
}

} // namespace sightline
