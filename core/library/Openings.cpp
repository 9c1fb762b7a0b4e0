#include "library/Openings.h"

#include "library/Files.h"
#include "library/QtText.h"
#include "record/PgnReader.h"

#include <QStandardPaths>

namespace sightline {
namespace {

struct OpeningBuilder final : PgnVisitor {
    void tag(std::string_view name, std::string_view value) override {
        if (name == "ECO")
            opening.code = qt(value);
        else if (name == "Opening" || name == "Variation" || name == "SubVariation")
            opening.name += (opening.name.isEmpty() ? "" : ", ") + qt(value);
    }

    Opening opening;
};

} // namespace

const Openings& Openings::installed() {
    static const Openings openings(
        QStandardPaths::locate(QStandardPaths::GenericDataLocation, "pgn-extract/eco.pgn"));
    return openings;
}

Openings::Openings(const QString& path) {
    Progress unwatched;
    const auto text = path.isEmpty() ? std::string() : readFile(path, unwatched);
    PgnReader reader(text ? std::string_view(*text) : std::string_view());
    for (OpeningBuilder builder; const auto game = reader.next(builder); builder.opening = {})
        if (!game->error && game->plies > 0 && !builder.opening.code.isEmpty())
            byPosition_.try_emplace(game->finalPosition->key(), builder.opening);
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
