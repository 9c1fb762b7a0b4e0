#include "data/text/Counts.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

namespace sightline {

QString gamesInWords(qint64 count) {
    return qt(plural("%L1 game", "%L1 games", count)).arg(count);
}

QString gamesAmong(qint64 some, qint64 all) {
    return qt(plural("%L1 of %L2 game", "%L1 of %L2 games", all)).arg(some).arg(all);
}

} // namespace sightline
