#include "data/online/Site.h"

#include <QRegularExpression>

namespace sightline {

QString nameOf(Site site) {
    return site == Site::Lichess ? QStringLiteral("lichess") : QStringLiteral("chess.com");
}

std::optional<Site> siteNamed(const QString& name) {
    for (const Site site : allSites)
        if (name.compare(nameOf(site), Qt::CaseInsensitive) == 0)
            return site;
    return std::nullopt;
}

std::optional<OnlineAccount> OnlineAccount::typed(Site site, const QString& text) {
    static const QRegularExpression form(
        R"(^(?:@|(?:https?://)?(?:www\.)?(?:lichess\.org/@|chess\.com/member)/)?([a-z0-9_-]{1,50})/?$)");
    const QRegularExpressionMatch found = form.match(text.trimmed().toLower());
    return found.hasMatch() ? std::optional(OnlineAccount(site, found.captured(1))) : std::nullopt;
}

std::optional<LichessLink> LichessLink::in(const QString& text) {
    constexpr qsizetype longestAddress = 300;
    static const QString host = R"(^(?:https?://)?(?:www\.)?lichess\.org/)";
    static const QString id = "([A-Za-z0-9]{8})";
    static const QString rest = R"(/?(?:[?#]\S*)?$)";
    static const QRegularExpression study(host + "study/" + id + "(?:/" + id + ")?" + rest);
    // A player's own address has four more letters, which are their secret and are not sent.
    static const QRegularExpression game(host + id + "(?:[A-Za-z0-9_-]{4})?(?:/white|/black)?" + rest);
    static const QStringList otherPages{"analysis", "practice", "streamer", "training"};
    if (text.size() > longestAddress)
        return std::nullopt;
    if (const auto found = study.match(text.trimmed()); found.hasMatch())
        return LichessLink{Kind::Study,
                           "/api/study/" + found.capturedTexts().mid(1).join(u'/') + ".pgn?orientation=true"};
    if (const auto found = game.match(text.trimmed());
        found.hasMatch() && !otherPages.contains(found.captured(1)))
        return LichessLink{Kind::Game, "/game/export/" + found.captured(1) + "?clocks=true"};
    return std::nullopt;
}

} // namespace sightline
