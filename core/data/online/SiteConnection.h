#pragma once

#include "chess/rules/Expected.h"
#include "data/online/Site.h"
#include "data/storage/Progress.h"

#include <QCoreApplication>

#include <chrono>
#include <functional>
#include <memory>

class QNetworkAccessManager;
class QNetworkReply;

namespace sightline {

struct FetchError {
    enum class Kind : std::uint8_t {
        Cancelled,
        NoNetwork,
        Silence,
        CutShort,
        NotFound,
        Throttled,
        Refused,
        Redirected,
        WebPage,
        Garbled,
        TooLarge,
        File, ///< the trouble is on this computer
    };

    Kind kind;
    /// A sentence for the user.
    QString message;
};

/// How long to wait. Tests shorten these.
struct FetchPatience {
    std::chrono::milliseconds forData = std::chrono::seconds(45);
    /// What lichess asks for.
    std::chrono::milliseconds afterThrottling = std::chrono::minutes(1);
};

/// Requests to one site. They wait for the network, so keep this off the GUI thread. The whole program makes
/// one at a time, and follows no address to another host.
class SiteConnection {
    Q_DECLARE_TR_FUNCTIONS(SiteConnection)

public:
    SiteConnection(Site site, const Progress& progress, FetchPatience patience);
    ~SiteConnection();

    enum class Form : std::uint8_t { Pgn, Json };
    /// Takes each piece of a reply as it comes. An error ends the request.
    using Sink = std::function<std::optional<FetchError>(std::string_view)>;

    std::optional<FetchError> stream(const QString& path, Form form, qint64 mostBytes, const Sink& sink);
    /// JSON shows its own end. PGN is given only if HTTP says that it is whole.
    Expected<std::string, FetchError> read(const QString& path, Form form, qint64 mostBytes);

    /// With this site's name in its sentence. The kind is not File.
    FetchError error(FetchError::Kind kind) const;
    /// A sentence while requests to the site are held back after a 429, and otherwise empty. For any thread.
    static QString pauseNotice(Site site);

private:
    /// What HTTP tells of a reply's end. Qt gives no error for some that were cut.
    enum class Ending : std::uint8_t {
        Certain,
        Marked,   ///< in a way that only Qt sees, and sometimes takes for granted
        Unmarked, ///< the line was closed, as it is by a cut
    };

    static Ending endingOf(const QNetworkReply& reply, qint64 received);
    Expected<std::string, FetchError> readOnce(const QString& path, Form form, qint64 mostBytes);
    std::unique_ptr<QNetworkReply> send(const QString& path, Form form);
    std::optional<FetchError> receive(QNetworkReply& reply, qint64 mostBytes, const Sink& sink);
    std::optional<FetchError> errorInStatus(int status) const;

    Site site_;
    const Progress& progress_;
    FetchPatience patience_;
    std::unique_ptr<QNetworkAccessManager> network_;
    Ending lastEnding_ = Ending::Unmarked;
};

} // namespace sightline
