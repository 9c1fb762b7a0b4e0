#include "ui/kit/Sounds.h"

#include "chess/rules/Piece.h"
#include "data/platform/Speaker.h"

#include <QCoreApplication>
#include <QResource>
#include <QThreadPool>

namespace sightline {

const char* fileNameOf(Sound sound) {
    constexpr Table<Sound, const char*, 8> names{
        {"move", "capture", "check", "game-over", "low-time", "star", "right", "wrong"}};
    return names[sound];
}

void playSound(Sound sound) {
    constexpr int mostAtOnce = 4;
    constexpr qsizetype waveHeaderBytes = 44;
    static QThreadPool* const players = [] {
        auto* pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(mostAtOnce);
        return pool;
    }();
    const QByteArray wave =
        QResource(QStringLiteral(":/sounds/%1.wav").arg(fileNameOf(sound))).uncompressedData();
    // A sound that had to wait would come at the wrong moment, so it is dropped.
    players->tryStart([samples = wave.mid(waveHeaderBytes)] { playSamples(samples); });
}

} // namespace sightline
