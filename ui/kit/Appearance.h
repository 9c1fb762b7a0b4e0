#pragma once

#include "ui/kit/Look.h"
#include "ui/kit/Settings.h"

#include <QFont>
#include <QPalette>
#include <QTranslator>

namespace sightline {

/// Applies the preferences that belong to the whole application: colours, pieces, text size and language.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(const Settings& settings);
    ~Appearance() override;

    /// By their codes, English first.
    static QStringList languages() { return {"en", "de", "es"}; }

private:
    /// Our translations are keyed by the English text alone, whichever class asks.
    class Catalogue final : public QTranslator {
    public:
        QString translate(const char* /*context*/, const char* english, const char* /*disambiguation*/,
                          int count) const override {
            return QTranslator::translate("", english, nullptr, count);
        }
    };

    void apply();
    void applyLanguage(const QString& chosen);

    const Settings& settings_;
    QFont desktopFont_;
    look::Shade desktopShade_;
    std::optional<Looks> applied_;
    Catalogue ours_;
    QTranslator qts_;
};

} // namespace sightline
