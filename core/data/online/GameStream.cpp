#include "data/online/GameStream.h"

#include "chess/notation/Text.h"
#include "chess/pgn/PgnReader.h"
#include "data/text/QtText.h"

namespace sightline {
namespace {

struct StreamedTags final : PgnVisitor {
    void tag(std::string_view name, std::string_view value) override {
        tags.add({std::string(name), std::string(value)});
    }

    Tags tags;
};

} // namespace

bool StreamedGame::hasEnding() const {
    const std::string_view words = trimmed(text);
    return parseResult(words.substr(words.find_last_of(" \r\n}") + 1)).has_value();
}

QString StreamedGame::identity() const {
    for (const char* name : {"Link", "Site"})
        if (const std::string_view address = tags.value(name); address.starts_with("http"))
            return qt(address);
    QString all = QString::number(game.plies);
    for (const Tag& tag : tags.all())
        all += u' ' + qt(tag.value);
    return all;
}

QDateTime StreamedGame::start() const {
    const QString day = qt(tags.value("UTCDate")).replace(u'.', u'-');
    return QDateTime::fromString(day + u'T' + qt(tags.value("UTCTime")) + u'Z', Qt::ISODate);
}

void GameStream::add(std::string_view piece) {
    waiting_ += piece;
    // One long game that comes in small pieces is not read again for each.
    if (waiting_.size() >= 2 * looked_)
        giveGames(false);
}

bool GameStream::finish() {
    giveGames(true);
    return trimmed(waiting_).empty();
}

void GameStream::giveGames(bool lastToo) {
    const std::string_view all = waiting_;
    PgnReader reader(all);
    std::size_t given = 0;
    StreamedTags heard;
    std::optional<PgnGame> game = reader.next(heard);
    while (game) {
        const Tags tags = std::exchange(heard.tags, {});
        const PgnGame current = *std::exchange(game, reader.next(heard));
        const StreamedGame found{all.substr(current.span.begin, current.span.end - current.span.begin), tags,
                                 current};
        if (!game && !(lastToo && found.hasEnding()))
            break;
        take_(found);
        given = current.span.end;
    }
    waiting_.erase(0, given);
    looked_ = waiting_.size();
}

} // namespace sightline
