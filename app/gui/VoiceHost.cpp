#include "app/gui/VoiceHost.h"

#include "data/platform/Parts.h"
#include "ui/kit/SpeechModule.h"

#include <QCoreApplication>
#include <QLibrary>

#include <atomic>
#include <cstdlib>
#include <iostream>
#include <thread>

namespace sightline {
namespace {

void tellWindow(SpeechState state) {
    std::cout << '\n' << lineFor(state).toStdString() << '\n' << std::flush;
}

void speakLine(const QString& line) {
    const QString module = QString::fromStdString(modulePath("speech"));
    if (const auto speak = reinterpret_cast<SpeakFunction>(QLibrary::resolve(module, "sightlineSpeak")))
        speak(QCoreApplication::instance(), {line.section(u' ', 1), line.section(u' ', 0, 0), tellWindow});
    else
        tellWindow(SpeechState::NoVoice);
}

} // namespace

int hostVoice(int argc, char** argv) {
    QCoreApplication application(argc, argv);
    std::atomic<int> linesRead = 0;
    const std::jthread reader([&] {
        std::cin.tie(nullptr);
        for (std::string line; std::getline(std::cin, line);)
            QMetaObject::invokeMethod(&application, [&linesRead, number = ++linesRead, line] {
                if (number == linesRead) // else it was cut off while it waited
                    speakLine(QString::fromStdString(line));
            });
        std::_Exit(EXIT_SUCCESS); // the other thread may be waiting for a speech server
    });
    return QCoreApplication::exec();
}

} // namespace sightline
