#include "tests/support/Chess.h"

#include "data/storage/GameFile.h"
#include "data/storage/ReplacedFiles.h"
#include "play/net/Journal.h"

#include <QFileInfo>

#include <sys/xattr.h>
#include <unistd.h>

/// A save keeps what Linux knows of a file beside its text.
class FileAccessTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_;
    Progress progress_;

    bool changeFirstGame(const std::string& to) {
        return static_cast<bool>(putGame({{path_, {}, "1. a4 {A note.} *"}, to}, progress_));
    }
    QByteArray attribute(const char* name) const {
        QByteArray value(200, '\0');
        value.truncate(getxattr(qPrintable(path_), name, value.data(), 200));
        return value;
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("club.pgn");
        writeBytes(path_, "1. a4 {A note.} *\n\n1. b4 *\n");
    }

    void attributesAndTheAccessListStay() {
        // The owner and user 4242 may write; the group and all others may do nothing.
        const QByteArray list =
            QByteArray::fromHex("02000000 01000600ffffffff 0200060092100000 04000000ffffffff"
                                "10000600ffffffff 20000000ffffffff");
        const auto set = [this](const char* name, const QByteArray& value) {
            return setxattr(qPrintable(path_), name, value.data(), static_cast<std::size_t>(value.size()),
                            0) == 0;
        };
        QVERIFY2(set("user.label", "red") && set("system.posix_acl_access", list),
                 "the folder for temporary files must have attributes and access lists");
        QVERIFY(changeFirstGame("1. h4 *"));
        QCOMPARE(attribute("user.label"), "red");
        QCOMPARE(attribute("system.posix_acl_access"), list);
    }

    void theOwnerStays() {
        // Only root can give a file away. Others can give it to another of their groups.
        std::vector<gid_t> groups(static_cast<std::size_t>(getgroups(0, nullptr)) + 1, getgid());
        QVERIFY(getgroups(static_cast<int>(groups.size()) - 1, groups.data() + 1) >= 0);
        const uid_t owner = geteuid() == 0 ? 4242 : geteuid();
        const gid_t group = geteuid() == 0 ? 4243 : groups.back();
        QCOMPARE(chown(qPrintable(path_), owner, group), 0);
        QVERIFY(changeFirstGame("1. h4 *"));
        QCOMPARE(QFileInfo(path_).ownerId(), owner);
        QCOMPARE(QFileInfo(path_).groupId(), group);
    }

    void aReplacedFilesCopyIsPrivate() {
        const auto kept = keepReplacedFile(path_, folder_->path(), progress_);
        const QFile::Permissions others = QFile::ReadGroup | QFile::ReadOther;
        QVERIFY(!QFile::permissions(kept->copy).testAnyFlags(others));
        QFile::remove(path_);
        QVERIFY(!restoreReplacedFile(*kept, folder_->path(), progress_));
        QVERIFY(!QFile::permissions(path_).testAnyFlags(others));
    }

    void aJournalsEventIsWrittenOnlyOnceItIsOnTheDisk() {
        // The null device takes every byte, and cannot be synced.
        QVERIFY(QFile::link("/dev/null", folder_->filePath("game.jsonl")));
        Journal journal(folder_->filePath("game.jsonl"));
        QVERIFY(!journal.add(Packet{Packet::Type::Event}));
        QVERIFY(journal.addSpent(Millis(1000)));
    }
};

SIGHTLINE_SUITE(FileAccessTest)
#include "FileAccessTest.moc"
