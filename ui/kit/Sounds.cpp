#include "ui/kit/Sounds.h"

#include "chess/rules/Piece.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QPointer>
#include <QThread>

namespace sightline {
namespace {

/// Loads the sound module and talks to the sound server, neither of which the window may wait for.
class SoundThread final : public QThread {
public:
    SoundThread() : effects_(new QObject) {
        effects_->moveToThread(this);
        start();
    }
    ~SoundThread() override {
        quit();
        wait();
    }

    void play(const char* name) {
        QMetaObject::invokeMethod(effects_, [effects = effects_, module = module_, name] {
            using Play = void (*)(QObject*, const char*);
            static const auto playInModule =
                reinterpret_cast<Play>(QLibrary::resolve(module, "sightlinePlaySound"));
            if (playInModule != nullptr)
                playInModule(effects, name);
        });
    }

protected:
    void run() override {
        exec();
        delete effects_;
    }

private:
    QObject* effects_;
    QString module_ = QCoreApplication::applicationDirPath() + QStringLiteral("/../lib/sightline/sound.so");
};

} // namespace

const char* fileNameOf(Sound sound) {
    constexpr Table<Sound, const char*, 8> names{
        {"move", "capture", "check", "game-over", "low-time", "star", "right", "wrong"}};
    return names[sound];
}

void playSound(Sound sound) {
    static QPointer<SoundThread> thread;
    if (!thread) {
        thread = new SoundThread;
        qAddPostRoutine([] { delete thread; }); // while the application is still whole
    }
    thread->play(fileNameOf(sound));
}

} // namespace sightline
