#include "play/document/Snapshot.h"

#include "chess/pgn/ChapterTags.h"
#include "chess/rules/Chess960.h"
#include "data/text/QtText.h"
#include "play/match/SideNames.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace sightline {
namespace {

bool hasMoves(const GameRecord& record) {
    return record.tree.next(NodeId::Root).has_value();
}

} // namespace

Snapshot Snapshot::of(Content content) {
    Snapshot snapshot{.kind = content.kind, .view = content.view, .origin = std::move(content.origin)};
    snapshot.state.mode = content.mode;
    snapshot.state.recorded = content.record.result;
    snapshot.state.machines = content.machines;
    snapshot.state.lineup = content.lineup;
    snapshot.played = content.mode == Match::Mode::Play && !snapshot.state.isExhibition();
    snapshot.edited = content.unsaved;
    snapshot.lineEnd = content.record.tree.endOfLine(NodeId::Root);
    snapshot.record = std::make_shared<const GameRecord>(std::move(content.record));
    return snapshot;
}

QString titleOf(const Snapshot& snapshot, const GameRecord& record) {
    const Origin& origin = snapshot.origin;
    if (origin.kind == Origin::Kind::File) {
        const QString name = QFileInfo(origin.place.path).fileName();
        const bool isNumbered = origin.amongOthers && origin.index && !isChapter(record.tags);
        return isNumbered ? name + " · " + QString::number(*origin.index + 1) : name;
    }
    if (const std::string_view title = record.tags.value("Title"); !title.empty())
        return qt(title);
    if (hasPlayers(record.tags))
        return nameAt(snapshot.state, record, Color::White) + QStringLiteral(" – ") +
               nameAt(snapshot.state, record, Color::Black);
    if (const std::string_view chapter = chapterNameOf(record.tags); !chapter.empty())
        return qt(chapter);
    if (origin.kind == Origin::Kind::Pasted)
        return QCoreApplication::translate("Document", "Pasted games");
    if (record.result != Result::Unknown)
        return QCoreApplication::translate("Document", "Finished game");
    return QCoreApplication::translate("Document", "New game");
}

bool isModified(const Snapshot& snapshot, const GameRecord& record) {
    switch (snapshot.origin.kind) {
    case Origin::Kind::File: return snapshot.edited || snapshot.origin.isMissing;
    case Origin::Kind::Pasted: return false;
    case Origin::Kind::Reference: return snapshot.annotated && !snapshot.played;
    case Origin::Kind::None: break;
    }
    if (snapshot.state.isExhibition())
        return snapshot.annotated;
    return snapshot.played ? snapshot.annotated && !hasMoves(record) : snapshot.edited;
}

bool isInProgress(const Snapshot& snapshot, const GameRecord& record) {
    return snapshot.played && hasMoves(record) && record.result == Result::Unknown;
}

bool holdsWork(const Snapshot& snapshot, const GameRecord& record) {
    const Origin::Kind origin = snapshot.origin.kind;
    const bool isSetUp = origin == Origin::Kind::None && snapshot.state.mode == Match::Mode::Play &&
                         !chess960Number(record.tree.start().placement());
    const bool wasTriedOut = origin == Origin::Kind::Reference && snapshot.edited;
    return isModified(snapshot, record) || isInProgress(snapshot, record) ||
           ((isSetUp || wasTriedOut) && !isFinished(snapshot, record));
}

bool isFinished(const Snapshot& snapshot, const GameRecord& record) {
    return snapshot.played && hasMoves(record) && record.result != Result::Unknown;
}

bool isBlank(const Snapshot& snapshot, const GameRecord& record) {
    return snapshot.origin.kind == Origin::Kind::None && record.tree.size() == 1 && !snapshot.edited &&
           record.tree.start() == Position::initial() && snapshot.state.sharedGame.empty();
}

} // namespace sightline
