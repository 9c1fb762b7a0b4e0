#pragma once

#include <QTcpServer>

#include <functional>

namespace sightline::test {

/// Takes the place of both chess sites, on loopback, for as long as it lives.
class StandInSite {
public:
    /// The whole HTTP reply to a request for this path and query. After an empty one the line stays open.
    using Answer = std::function<QByteArray(const QString& target)>;

    explicit StandInSite(Answer first);
    ~StandInSite();
    Q_DISABLE_COPY_MOVE(StandInSite)

    static QByteArray reply(const QByteArray& body, int status = 200, const QByteArray& headers = {});
    static QByteArray chunked(const QByteArray& body);
    /// One of no stated length that breaks off after this much.
    static QByteArray cutChunk(const QByteArray& body);
    /// What lichess sends of these games, which are the oldest first.
    static QByteArray selection(const QByteArrayList& games, const QString& target);
    /// A game that the user Otter lost with White at noon on this day.
    static QByteArray game(QDate day, const QByteArray& tags = {},
                           const QByteArray& moves = "1. f3 { [%clk 0:03:00] } e5 2. g4 Qh4# 0-1");

    Answer answer;
    /// Each request's target, and the last one's headers.
    QStringList asked;
    QByteArray headers;

private:
    QTcpServer server_;
};

} // namespace sightline::test
