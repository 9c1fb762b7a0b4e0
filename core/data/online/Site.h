#pragma once

#include <QString>

#include <array>
#include <optional>

namespace sightline {

enum class Site : std::uint8_t { Lichess, ChessCom };
inline constexpr std::array allSites{Site::Lichess, Site::ChessCom};

/// "lichess" or "chess.com", for people and for files alike.
QString nameOf(Site site);
std::optional<Site> siteNamed(const QString& name);

/// A user name, which is safe in an address and in a file's name.
class OnlineAccount {
public:
    /// Also takes "@name", and the address of a profile. None for what cannot be a name on these sites.
    static std::optional<OnlineAccount> typed(Site site, const QString& text);

    Site site() const { return site_; }
    /// In lower case, since the sites ignore it.
    const QString& name() const { return name_; }
    bool operator==(const OnlineAccount&) const = default;

private:
    OnlineAccount(Site site, QString name) : site_(site), name_(std::move(name)) {}

    Site site_;
    QString name_;
};

/// A game or a public study on lichess.
struct LichessLink {
    enum class Kind : std::uint8_t { Game, Study };

    Kind kind = Kind::Game;
    /// Where the site gives it as PGN.
    QString path;

    /// None unless the whole text is the address of one.
    static std::optional<LichessLink> in(const QString& text);
};

} // namespace sightline
