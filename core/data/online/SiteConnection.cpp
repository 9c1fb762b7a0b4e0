#include "data/online/SiteConnection.h"

#include "chess/rules/Piece.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTimer>

#include <mutex>
#include <thread>

namespace sightline {
namespace {

/// How often a wait looks whether it has been cancelled.
constexpr std::chrono::milliseconds cancelCheckInterval{50};
constexpr qint64 replyBufferBytes = 1 << 20;
constexpr int triesWhenThrottled = 3;

/// Whose turn it is to ask, and when each site may next be asked.
struct RequestTurns {
    std::mutex mutex;
    Table<Site, std::atomic<std::chrono::steady_clock::time_point>, allSites.size()> pausedUntil;

    std::chrono::seconds pauseLeft(Site site) const {
        return std::chrono::ceil<std::chrono::seconds>(pausedUntil[site].load() -
                                                       std::chrono::steady_clock::now());
    }
};

RequestTurns& requestTurns() {
    static RequestTurns turns;
    return turns;
}

QString serverOf(Site site) {
    QString standIn = qEnvironmentVariable("SIGHTLINE_GAMES_SERVER");
    if (standIn.isEmpty())
        return site == Site::Lichess ? "https://lichess.org" : "https://api.chess.com";
    return standIn.endsWith(u'/') ? standIn.chopped(1) : standIn;
}

/// Both sites refuse a program that does not name itself.
QString userAgent() {
    const QString contact = SIGHTLINE_CONTACT;
    const QString about = contact.isEmpty() ? "desktop chess program" : "contact: " + contact;
    return "Sightline/" SIGHTLINE_RELEASE " (" + about + u')';
}

int httpStatusOf(const QNetworkReply& reply) {
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

void awaitNews(const QNetworkReply& reply) {
    if (reply.isFinished() || reply.bytesAvailable() > 0)
        return;
    QEventLoop loop;
    QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, &loop, &QEventLoop::quit);
    check.start(cancelCheckInterval);
    loop.exec();
}

} // namespace

SiteConnection::SiteConnection(Site site, const Progress& progress, FetchPatience patience)
    : site_(site), progress_(progress), patience_(patience),
      network_(std::make_unique<QNetworkAccessManager>()) {}

SiteConnection::~SiteConnection() = default;

FetchError SiteConnection::error(FetchError::Kind kind) const {
    using enum FetchError::Kind;
    const auto saying = [this, kind](const QString& text) {
        return FetchError{kind, text.arg(nameOf(site_))};
    };
    switch (kind) {
    case NoNetwork: return saying(tr("Cannot reach %1. Is this computer online?"));
    case Silence: return saying(tr("There was no answer from %1 in time. Try again later."));
    case CutShort: return saying(tr("The connection to %1 broke off. Fetch again to get the rest."));
    case NotFound: return saying(tr("There is nothing at this address on %1."));
    case Throttled: return saying(tr("There have been too many requests to %1. Try again in a few minutes."));
    case Refused: return saying(tr("The request was refused by %1."));
    case Redirected: return saying(tr("The answer from %1 points to another site, which was not asked."));
    case WebPage:
        return saying(tr("A web page came in place of games from %1. This network may want you to sign in."));
    case Garbled: return saying(tr("The answer from %1 could not be read."));
    case TooLarge: return saying(tr("The answer from %1 is larger than Sightline accepts."));
    case Cancelled:
    case File: break;
    }
    return {kind, {}};
}

QString SiteConnection::pauseNotice(Site site) {
    const auto seconds = requestTurns().pauseLeft(site).count();
    if (seconds <= 0)
        return {};
    return tr("%1 is busy. Sightline asks again in %2 s.").arg(nameOf(site)).arg(seconds);
}

std::optional<FetchError> SiteConnection::stream(const QString& path, Form form, qint64 mostBytes,
                                                 const Sink& sink) {
    RequestTurns& turns = requestTurns();
    for (int tries = 0; tries < triesWhenThrottled;) {
        if (progress_.cancelled())
            return error(FetchError::Kind::Cancelled);
        std::unique_lock turn(turns.mutex, std::try_to_lock);
        if (!turn || turns.pauseLeft(site_).count() > 0) {
            turn = {};
            std::this_thread::sleep_for(cancelCheckInterval);
            continue;
        }
        auto failure = receive(*send(path, form), mostBytes, sink);
        if (!failure || failure->kind != FetchError::Kind::Throttled)
            return failure;
        turns.pausedUntil[site_] = std::chrono::steady_clock::now() + patience_.afterThrottling;
        ++tries;
    }
    return error(FetchError::Kind::Throttled);
}

Expected<std::string, FetchError> SiteConnection::read(const QString& path, Form form, qint64 mostBytes) {
    auto text = readOnce(path, form, mostBytes);
    if (!text || form == Form::Json || lastEnding_ == Ending::Certain)
        return text;
    if (lastEnding_ == Ending::Unmarked)
        return error(FetchError::Kind::CutShort);
    auto again = readOnce(path, form, mostBytes);
    if (again && *again != *text)
        return error(FetchError::Kind::CutShort);
    return again;
}

SiteConnection::Ending SiteConnection::endingOf(const QNetworkReply& reply, qint64 received) {
    const QVariant length = reply.header(QNetworkRequest::ContentLengthHeader);
    if (reply.attribute(QNetworkRequest::Http2WasUsedAttribute).toBool() ||
        (length.isValid() && length.toLongLong() == received))
        return Ending::Certain;
    const bool hasPackedLength = reply.attribute(QNetworkRequest::OriginalContentLengthAttribute).isValid();
    const bool isChunked = reply.rawHeader("Transfer-Encoding").toLower().contains("chunked");
    return hasPackedLength || isChunked ? Ending::Marked : Ending::Unmarked;
}

Expected<std::string, FetchError> SiteConnection::readOnce(const QString& path, Form form, qint64 mostBytes) {
    std::string whole;
    const auto failure = stream(path, form, mostBytes, [&whole](std::string_view piece) {
        whole += piece;
        return std::optional<FetchError>();
    });
    if (failure)
        return *failure;
    return whole;
}

std::unique_ptr<QNetworkReply> SiteConnection::send(const QString& path, Form form) {
    QNetworkRequest request(QUrl(serverOf(site_) + path));
    request.setHeader(QNetworkRequest::UserAgentHeader, userAgent());
    request.setRawHeader("Accept", form == Form::Pgn ? "application/x-chess-pgn" : "application/json");
    request.setRawHeader("Accept-Language", "en"); // Qt would tell the user's own
    request.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    std::unique_ptr<QNetworkReply> reply(network_->get(request));
    reply->setReadBufferSize(replyBufferBytes);
    return reply;
}

std::optional<FetchError> SiteConnection::receive(QNetworkReply& reply, qint64 mostBytes, const Sink& sink) {
    using enum FetchError::Kind;
    QDeadlineTimer silence(patience_.forData);
    qint64 received = 0;
    while (!reply.isFinished() || reply.bytesAvailable() > 0) {
        awaitNews(reply);
        if (progress_.cancelled())
            return error(Cancelled);
        const QByteArray piece = reply.read(replyBufferBytes);
        if (piece.isEmpty() && silence.hasExpired())
            return error(Silence);
        if (piece.isEmpty())
            continue;
        if (auto refusal = errorInStatus(httpStatusOf(reply)))
            return refusal;
        if (received == 0 && piece.trimmed().startsWith('<'))
            return error(WebPage);
        received += piece.size();
        if (received > mostBytes)
            return error(TooLarge);
        if (auto failure = sink({piece.constData(), static_cast<std::size_t>(piece.size())}))
            return failure;
        silence = QDeadlineTimer(patience_.forData);
    }
    if (reply.error() == QNetworkReply::InsecureRedirectError)
        return error(Redirected);
    if (httpStatusOf(reply) == 0)
        return error(reply.error() == QNetworkReply::RemoteHostClosedError ? CutShort : NoNetwork);
    if (auto refusal = errorInStatus(httpStatusOf(reply)))
        return refusal;
    lastEnding_ = endingOf(reply, received);
    return reply.error() == QNetworkReply::NoError ? std::nullopt : std::optional(error(CutShort));
}

std::optional<FetchError> SiteConnection::errorInStatus(int status) const {
    using enum FetchError::Kind;
    if (status == 200)
        return std::nullopt;
    if (status == 404 || status == 410)
        return error(NotFound);
    if (status == 429)
        return error(Throttled);
    if (status / 100 == 3)
        return error(Redirected);
    if (status / 100 == 5)
        return FetchError{
            Refused,
            tr("There is a fault at %1 (error %2). Try again later.").arg(nameOf(site_)).arg(status)};
    return error(Refused);
}

} // namespace sightline
