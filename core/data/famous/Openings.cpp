#include "data/famous/Openings.h"

#include "chess/notation/MoveReader.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <QResource>

#include <cassert>
#include <map>
#include <mutex>

namespace sightline {

const Openings& Openings::installed() {
    static std::mutex mutex;
    static std::map<std::string, Openings> byLanguage;
    const std::string language = phrase("White");
    const std::lock_guard lock(mutex);
    if (!byLanguage.contains(language))
        byLanguage.emplace(language, Openings());
    return byLanguage.at(language);
}

Openings::Openings() {
    const QByteArray table = QResource(QStringLiteral(":/openings/openings.tsv")).uncompressedData();
    for (const QByteArray& row : table.trimmed().split('\n')) {
        // The code, the opening, its variation if any, and the moves.
        const QList<QByteArray> fields = row.split('\t');
        assert(fields.size() == 4);
        std::string name = translated(fields[1].toStdString());
        if (!fields[2].isEmpty())
            name += ": " + translated(fields[2].toStdString());
        Position position = Position::initial();
        for (const QByteArray& san : fields[3].split(' '))
            position.play(*resolveMove(position, parseMove(san.toStdString()).value()));
        byPosition_.emplace(position.key(), Opening{QString::fromLatin1(fields[0]), qt(name)});
    }
}

const Opening* Openings::of(const GameTree& tree, NodeId node) const {
    for (;; node = tree[node].parent) {
        if (const auto found = byPosition_.find(tree[node].position.key()); found != byPosition_.end())
            return &found->second;
        if (node == NodeId::Root)
            return nullptr;
    }
}

} // namespace sightline
