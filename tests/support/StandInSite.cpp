#include "tests/support/StandInSite.h"

#include <QDate>
#include <QTcpSocket>
#include <QUrlQuery>

namespace sightline::test {

StandInSite::StandInSite(Answer first) : answer(std::move(first)) {
    if (!server_.listen(QHostAddress::LocalHost))
        throw std::runtime_error("the stand-in cannot listen");
    qputenv("SIGHTLINE_GAMES_SERVER", "http://127.0.0.1:" + QByteArray::number(server_.serverPort()));
    QObject::connect(&server_, &QTcpServer::newConnection, &server_, [this] {
        QTcpSocket* socket = server_.nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
            if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
                return;
            headers = socket->readAll();
            asked << headers.split(' ').value(1);
            const QByteArray bytes = answer(asked.last());
            socket->write(bytes);
            if (!bytes.isEmpty())
                socket->disconnectFromHost();
        });
    });
}

/// The variable stays, so that nothing later can reach a real site.
StandInSite::~StandInSite() = default;

QByteArray StandInSite::reply(const QByteArray& body, int status, const QByteArray& headers) {
    return "HTTP/1.1 " + QByteArray::number(status) + " X\r\nConnection: close\r\n" + headers +
           "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
}

QByteArray StandInSite::chunked(const QByteArray& body) {
    return "HTTP/1.1 200 OK\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n" +
           QByteArray::number(body.size(), 16) + "\r\n" + body + "\r\n0\r\n\r\n";
}

QByteArray StandInSite::cutChunk(const QByteArray& body) {
    return "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nffff\r\n" + body;
}

QByteArray StandInSite::selection(const QByteArrayList& games, const QString& target) {
    const QUrlQuery query{QUrl(target)};
    if (query.queryItemValue("sort") == "dateDesc" && query.queryItemValue("max") == "1")
        return games.value(games.size() - 1);
    QByteArray text;
    for (const QByteArray& each : games) {
        const QString day = each.mid(each.indexOf("[UTCDate") + 10, 10).replace('.', '-');
        if (QDateTime::fromString(day + "T12:00:00Z", Qt::ISODate).toMSecsSinceEpoch() >=
            query.queryItemValue("since").toLongLong())
            text += each;
    }
    return text;
}

QByteArray StandInSite::game(QDate day, const QByteArray& tags, const QByteArray& moves) {
    const QByteArray date = day.toString("yyyy.MM.dd").toLatin1();
    return "[Event \"Casual blitz game\"]\n[Site \"https://lichess.org/" +
           day.toString("yyyyMMdd").toLatin1() + "\"]\n[Date \"" + date +
           "\"]\n[White \"Otter\"]\n[Black \"heron\"]\n[UTCDate \"" + date + "\"]\n[UTCTime \"12:00:00\"]\n" +
           tags + "\n" + moves + "\n\n\n";
}

} // namespace sightline::test
