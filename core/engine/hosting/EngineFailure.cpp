#include "engine/hosting/EngineFailure.h"

#include "chess/notation/Phrase.h"
#include "chess/notation/Text.h"

namespace sightline {
namespace {

std::string sentence(EngineFailure::Kind kind, const std::string& engine, const std::string& detail) {
    using enum EngineFailure::Kind;
    switch (kind) {
    case CannotStart: return phrase("%1 could not be started: %2.", engine, detail);
    case NotAnEngine: return phrase("%1 does not answer as a UCI or an XBoard engine.", engine);
    case Crashed: return phrase("The engine %1 crashed or quit unexpectedly.", engine);
    case Hung: return phrase("The engine %1 stopped responding.", engine);
    case NotWaitedFor: return phrase("%1 was stopped before it had started.", engine);
    case Flooded: return phrase("%1 flooded its output, and was stopped.", engine);
    case IllegalMove: return phrase("%1 played the illegal move %2.", engine, inQuotes(detail));
    case FalseClaim: return phrase("%1 claimed %2, but the game is not over.", engine, inQuotes(detail));
    case RefusedPosition: return phrase("%1 refused this position: %2.", engine, inQuotes(detail));
    case Resigned: return phrase("%1 resigns.", engine);
    case NoChess960: return phrase("%1 does not play Chess960.", engine);
    case NoAnalysis: return phrase("%1 can play, but cannot analyse.", engine);
    case CastlingUnknown: return phrase("%1 cannot be told that castling is no longer allowed here.", engine);
    case NothingToSearch: break;
    }
    return phrase("%1 has no legal move to look for here.", engine);
}

} // namespace

EngineFailure EngineFailure::of(Kind kind, const QString& engine, const QString& detail,
                                QStringList lastLines) {
    return {kind, QString::fromStdString(sentence(kind, engine.toStdString(), detail.toStdString())),
            std::move(lastLines)};
}

} // namespace sightline
