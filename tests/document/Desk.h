#pragma once

#include "data/storage/Troubles.h"
#include "play/document/DocumentManager.h"
#include "play/document/Opening.h"
#include "tests/support/Chess.h"

namespace sightline::test {

/// A window's documents, without the window. Whatever it begins, it waits for.
class Desk : public DocumentManager {
public:
    explicit Desk(const QString& playerFolder, FolderOf folderOf = {})
        : DocumentManager(playerFolder, std::move(folderOf)) {
        notices = restore();
    }

    Document& openGame(const QString& path, std::optional<std::size_t> index = {},
                       std::optional<Encoding> encoding = {}) {
        Progress unwatched;
        return open((*openFile({path, index, std::move(encoding)}, folder(), unwatched)).content);
    }
    Document& paste(const std::string& text) {
        Progress unwatched;
        return open((*openPasted(text, folder(), unwatched)).content);
    }
    /// From the end of the main line.
    void play(const QString& moves) const {
        Match& match = current()->match();
        if (match.state().mode == Match::Mode::Study)
            match.game().goTo(match.game().tree().endOfLine(NodeId::Root));
        for (const QString& text : moves.split(u' '))
            match.play(test::move(match.game().position(), text));
    }
    void note(const std::string& text) const {
        Game& game = current()->match().game();
        game.annotate(game.cursor(), {.comment = text});
    }
    SaveOutcome save(const SaveOrder& order = {}) {
        SaveOutcome outcome;
        current()->save(order, [&outcome](const SaveOutcome& result) { outcome = result; });
        flush();
        return outcome;
    }
    std::vector<ClosedGame> closedGames() {
        std::vector<ClosedGame> games;
        flush();
        listClosed(this, [&games](const std::vector<ClosedGame>& listed) { games = listed; });
        flush();
        return games;
    }
    QString moves() const { return moveText(current()->match().game().record()); }

    QStringList notices;
};

/// All that is wrong now, a line for each.
inline QString troubleText() {
    QStringList lines;
    for (const Trouble& trouble : Troubles::ofProgram().all())
        lines << trouble.text;
    return lines.join(u'\n');
}

/// While it lives, writes to files whose paths hold `part` fail. Destroying a Desk meanwhile is a kill.
class FailingWrites {
public:
    explicit FailingWrites(const QString& part = {}) {
        setWriteGate([part](const QString& path) {
            const FileError full{FileError::Kind::Unwritable, "No space left on device"};
            return path.contains(part) ? std::optional(full) : std::nullopt;
        });
    }
    FailingWrites(const FailingWrites&) = delete;
    ~FailingWrites() { setWriteGate({}); }
};

} // namespace sightline::test
