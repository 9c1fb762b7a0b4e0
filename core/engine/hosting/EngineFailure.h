#pragma once

#include <QStringList>

namespace sightline {

/// Why an engine gave no move.
struct EngineFailure {
    enum class Kind : std::uint8_t {
        CannotStart,
        NotAnEngine,
        Crashed,
        Hung,
        /// The user would not wait for it to start.
        NotWaitedFor,
        Flooded,
        IllegalMove,
        FalseClaim,
        RefusedPosition,
        /// No fault: whoever runs the game may take it as a resignation.
        Resigned,
        // From here on the request is the cause, and a restart would not help.
        NoChess960,
        NoAnalysis,
        CastlingUnknown,
        NothingToSearch,
    };

    Kind kind = Kind::Crashed;
    /// A plain-text sentence that names the engine and the cause.
    QString message;
    /// The last things that the engine wrote.
    QStringList lastLines;

    bool restartMayHelp() const { return kind < Kind::NoChess960; }

    /// `detail` is the system's reason, or the engine's words at fault.
    static EngineFailure of(Kind kind, const QString& engine, const QString& detail, QStringList lastLines);
};

} // namespace sightline
