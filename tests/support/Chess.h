#pragma once

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/pgn/RecordBuilder.h"
#include "chess/rules/MoveGen.h"
#include "tests/support/Suites.h"

#include <QTemporaryDir>
#include <QTest>

#include <functional>
#include <random>

namespace sightline::test {

using Random = std::mt19937;

/// Then exhaustive tests do less: the plain build has proved what they prove.
#ifdef SIGHTLINE_SANITIZED
inline constexpr bool isSanitized = true;
#else
inline constexpr bool isSanitized = false;
#endif

inline QString q(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// These throw if the text is wrong, which fails the test. An empty FEN is the usual start.
Position position(const QString& fen, const QString& moves = {});
Move move(const Position& position, const QString& text);
Square square(const QString& name);
GameRecord record(const QString& pgn);

/// "a1 b2", sorted.
QString names(Bitboard squares);
/// The moves and annotations of a game as written, on one line.
QString moveText(const GameRecord& record);

Move randomMove(const Position& position, Random& random);
/// Positions from seeded random games, a third of them Chess960.
void forRandomPositions(int count, unsigned seed, const std::function<void(const Position&)>& visit);

QByteArray readBytes(const QString& path);
void writeBytes(const QString& path, const QByteArray& bytes);
/// An engine or a tool that the test needs. This too throws if it is not installed.
QString findProgram(const QString& name);

} // namespace sightline::test

using namespace sightline;
using namespace sightline::test;
