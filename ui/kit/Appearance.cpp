#include "ui/kit/Appearance.h"

#include "notation/Phrase.h"
#include "ui/art/PieceSet.h"
#include "ui/kit/Widgets.h"

#include <QApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QWidget>

namespace sightline {
namespace {

QPalette paletteOf(const std::array<QRgb, 6>& codes) {
    std::array<QColor, 6> colours;
    std::ranges::copy(codes, colours.begin());
    const auto& [window, base, button, text, accent, onAccent] = colours;
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase,
                     base.lightness() > 128 ? base.darker(104) : window.lighter(110));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, QColor(0x8C, 0x8C, 0x8C));
    }
    palette.setColor(QPalette::PlaceholderText, theme::mutedText(palette));
    return palette;
}

QPalette paletteOf(Scheme scheme) {
    switch (scheme) {
    case Scheme::Light: return paletteOf({0xF1F0EE, 0xFFFFFF, 0xF4F3F1, 0x1D1C1B, 0x2B7BC4, 0xFFFFFF});
    case Scheme::Dark: return paletteOf({0x2C2E32, 0x1E2023, 0x3A3D42, 0xEEEEEC, 0x3D8FD9, 0xFFFFFF});
    case Scheme::HighContrast: return paletteOf({0x000000, 0x000000, 0x303030, 0xFFFFFF, 0xFFE000, 0x000000});
    case Scheme::System: break;
    }
    return {}; // with nothing set in it, the desktop's shows through
}

} // namespace

Appearance::Appearance(const Settings& settings) : settings_(settings), desktopFont_(QApplication::font()) {
    connect(&settings, &Settings::changed, this, &Appearance::apply);
    apply();
}

Appearance::~Appearance() {
    setTranslator(nullptr);
}

void Appearance::apply() {
    const Looks& looks = settings_->looks;
    const std::optional<Looks> before = std::exchange(applied_, looks);
    if (before == looks)
        return;
    theme::choose({looks.board, looks.colourBlind, looks.scheme == Scheme::HighContrast});
    if (looks.scheme != before.value_or(Looks()).scheme) {
        QPalette unset = paletteOf(looks.scheme);
        if (looks.scheme == Scheme::System)
            unset.setResolveMask(0);
        QApplication::setPalette(unset);
    }
    if (!before || looks.pieces != before->pieces)
        PieceSet::choose(looks.pieces);
    for (QWidget* widget : QApplication::allWidgets())
        widget->update();
    if (before && looks.largeText == before->largeText && looks.language == before->language)
        return;
    // Even the usual size is larger than a desktop's: the explanations are for children too.
    QApplication::setFont(scaledFont(desktopFont_, looks.largeText ? 1.45 : 1.1));
    applyLanguage(looks.language);
    if (before)
        emit windowOutdated();
}

void Appearance::applyLanguage(const QString& chosen) {
    QString language = chosen;
    for (const QString& wanted : QLocale::system().uiLanguages())
        if (language.isEmpty() && languages().contains(wanted.left(2)))
            language = wanted.left(2);
    QCoreApplication::removeTranslator(&qts_);
    QCoreApplication::removeTranslator(&ours_);
    setTranslator(nullptr);
    if (!ours_.load(QStringLiteral(":/translations/%1.qm").arg(language)))
        return;
    QCoreApplication::installTranslator(&ours_);
    if (qts_.load("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&qts_);
    setTranslator([](std::string_view english) {
        return QCoreApplication::translate("", std::string(english).c_str()).toStdString();
    });
}

} // namespace sightline
