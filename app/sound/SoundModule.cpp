#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#include <QUrl>

/// Plays resources/sounds/NAME.wav. The effects stay loaded as children of `owner`, which lives in this
/// thread.
extern "C" Q_DECL_EXPORT void sightlinePlaySound(QObject* owner, const char* name) {
    if (QMediaDevices::defaultAudioOutput().isNull())
        return;
    const QUrl source(QStringLiteral("qrc:/sounds/%1.wav").arg(QLatin1String(name)));
    for (QSoundEffect* effect : owner->findChildren<QSoundEffect*>())
        if (effect->source() == source)
            return effect->play();
    auto* effect = new QSoundEffect(owner);
    effect->setSource(source);
    effect->play();
}
