#include "tests/document/Desk.h"

#include "data/storage/GameFile.h"
#include "tests/support/System.h"

#include <QDir>

class SavingTest : public QObject {
    Q_OBJECT

    using Way = SaveOrder::Way;

    std::unique_ptr<QTemporaryDir> folder_;
    QString path_, other_, data_;
    Progress progress_;

    static QByteArray inEncoding(const QString& text, const char* name) {
        return QByteArray::fromStdString(*Encoding::named(name)->encode(text.toStdString()));
    }
    /// Past the size up to which a file is read whole, in few games.
    static QByteArray numberedGames(int count, bool large) {
        const QByteArray filler =
            large ? " {" + QByteArray(int{largestSmallFile} / count, 'x') + "}" : QByteArray();
        QByteArray bytes;
        for (int number = 0; number < count; ++number)
            bytes += "[Event \"" + QByteArray::number(number) + "\"]\n\n1.e4" + filler + "  e5 *\n\n";
        return bytes;
    }
    static void addSizes() {
        QTest::addColumn<bool>("large");
        QTest::newRow("small") << false;
        QTest::newRow("large") << true;
    }

private slots:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        path_ = folder_->filePath("club.pgn");
        other_ = folder_->filePath("other.pgn");
        data_ = folder_->filePath("data");
    }

    void textKeepsItsBytes_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QString>("chosen");
        QByteArray everyByte;
        for (int byte = 0x80; byte <= 0xFF; ++byte)
            everyByte += static_cast<char>(byte);
        QTest::newRow("every byte") << "a" + everyByte + "z"
                                    << "";
        QTest::newRow("Cyrillic, not named") << inEncoding("Карпов", "cp1251") << "";
        QTest::newRow("with a word that is valid UTF-8") << inEncoding("Её Карпов", "cp1251") << "";
        QTest::newRow("mixed") << QByteArray("M\xC3\xBCller H\xFC"
                                             "bner")
                               << "";
        QTest::newRow("UTF-8") << QByteArray("象 Zoë") << "";
        QTest::newRow("Cyrillic") << inEncoding("Карпов", "cp1251") << "cp1251";
        QTest::newRow("with a brace inside a letter") << inEncoding("マ表", "Shift_JIS") << "Shift_JIS";
    }
    void textKeepsItsBytes() {
        QFETCH(QByteArray, name);
        QFETCH(QString, chosen);
        const QByteArray before = "Title\r\n[White \"" + name + "\"]\r\n1.a4   a5 1-0\r\n\r\n";
        const QByteArray after = "\r\n\r\n[White \"Bad\"]\r\n1. Ke9 {never closed\r\n";
        writeBytes(path_, before + "[White \"" + name + "\"]\r\n1. e4 {" + name + "} e5 *" + after);
        Desk desk(data_);
        desk.openGame(path_, 1, Encoding::named(chosen.toStdString()));
        desk.play("Nf3");
        QVERIFY(!desk.save().error);
        const QByteArray saved = readBytes(path_);
        QVERIFY(saved.startsWith(before + "[Event") && saved.endsWith("Nf3 *" + after));
        QCOMPARE(saved.count(name), 3);
        QCOMPARE(saved.count('\n'), saved.count("\r\n"));

        QVERIFY(!desk.save({Way::Replace, other_, SaveOrder::Extent::ThisGame}).error);
        QCOMPARE(readBytes(other_).count(name), 2);
        desk.play("Nf6");
        QVERIFY(!desk.save().error);
    }

    void aGameThatWasOnlyLookedAtKeepsItsSpelling() {
        const QByteArray old = "1.e4   e5 *\n\n1.d4 Ke9 *";
        writeBytes(path_, old);
        Desk desk(data_);
        for (const std::size_t index : {0, 1}) {
            desk.openGame(path_, index);
            QVERIFY(!desk.save().error && !desk.save({Way::Replace, other_}).error);
            QCOMPARE(readBytes(path_), old);
            QCOMPARE(readBytes(other_), old);
        }
    }

    void aWideFileStaysWide() {
        const QString before = QString(QChar(0xFEFF)) + "[White \"象𝄞\"]\r\n1.e4   e5 1-0\r\n\r\n";
        writeBytes(path_, inEncoding(before + "1. a4 *\r\n", "UTF-16BE"));
        Desk desk(data_);
        desk.openGame(path_, 1);
        desk.play("a5");
        desk.note("Карпов");
        QVERIFY(!desk.save().error);
        desk.add({});
        desk.play("h4");
        QVERIFY(!desk.save({Way::Add, path_}).error);
        QVERIFY(readBytes(path_).startsWith(inEncoding(before + "[Event", "UTF-16BE")));
        QVERIFY(readBytes(path_).contains(inEncoding("a5 {Карпов} *\r\n\r\n[Event", "UTF-16BE")));
        QVERIFY(readBytes(path_).endsWith(inEncoding("1. h4 *\r\n", "UTF-16BE")));
    }

    void aLetterThatDoesNotFitNeedsAConversion() {
        const QByteArray old =
            inEncoding("[White \"Карпов\"]\n1. e4 *\n\n[White \"Таль\"]\n1. d4 *\n", "cp1251");
        writeBytes(path_, old);
        Desk desk(data_);
        Document& second = desk.openGame(path_, 1, Encoding::named("cp1251"));
        QCOMPARE(q(desk.openGame(path_, 0).match().game().record().playerName(Color::White)), "Карпов");
        desk.note("Hübner");
        const auto refusal = desk.save().error;
        QVERIFY(refusal->kind == FileError::Kind::Unencodable && refusal->message == "ü");
        QCOMPARE(readBytes(path_), old);

        const SaveOutcome converted = desk.save({.convert = true});
        QCOMPARE(readBytes(converted.replaced->copy), old);
        desk.setCurrent(second);
        desk.note("Ботвинник");
        QVERIFY(!desk.save().error);
        const QByteArray saved = readBytes(path_);
        QCOMPARE(saved.count("[White "), 2);
        for (const char* name : {"Карпов", "Таль", "Hübner", "Ботвинник"})
            QVERIFY2(saved.contains(name), name);
    }

    void aConversionReadsEachGameByItself() {
        writeBytes(path_, "\xEF\xBB\xBF"
                          "1. a4 {Zoë} *\n\n1. b4 {é \xE9} *\n");
        QVERIFY(!convertToUtf8(path_, {}, progress_));
        QCOMPARE(readBytes(path_), "\uFEFF1. a4 {Zoë} *\n\n1. b4 {Ã© é} *\n");
    }

    void aPlainGameTakesItsFilesEncoding() {
        writeBytes(path_, "1. e4 *\n\n[White \"Ren\xE9\"]\n1. d4 *\n");
        Desk desk(data_);
        desk.openGame(path_);
        desk.note("Zoë");
        QVERIFY(!desk.save().error);
        QVERIFY(readBytes(path_).contains("{Zo\xEB}"));
    }

    void aDamagedGameIsNeverOverwritten() {
        const QByteArray damaged = "1. a4 a5 2. Ke9 b5 3. c4";
        writeBytes(path_, damaged);
        Desk desk(data_);
        desk.openGame(path_);
        desk.play("h4");
        QVERIFY(desk.save().keptDamagedOriginal);
        QVERIFY(readBytes(path_).startsWith(damaged) && readBytes(path_).endsWith("2. h4 *\n"));
    }

    void aLooseCommentAtTheEndIsNotTakenOver() {
        const QByteArray old = "1. a4 *\n\n{the end}\n";
        writeBytes(path_, old);
        QCOMPARE(putGame({{path_}, pgnOf(record("1. h4 *"))}, progress_).error().kind,
                 FileError::Kind::Unwritable);
        QCOMPARE(readBytes(path_), old);
    }

    void aGameIsFoundWhereverItHasMoved_data() {
        QTest::addColumn<QByteArray>("now");
        QTest::addColumn<bool>("found");
        QTest::newRow("after another") << QByteArray("1. c4 *\n\n1. a4\na5 *\n") << true;
        QTest::newRow("with other line ends") << QByteArray("1. c4 *\r\n\r\n1. a4\r\na5 *\r\n") << true;
        QTest::newRow("given tags") << QByteArray("[White \"Ann\"]\n\n1. a4\na5 *\n") << false;
        QTest::newRow("given a last word") << QByteArray("1. a4\na5 * {fine}\n") << false;
        QTest::newRow("only quoted") << QByteArray("1. c4 {or\n1. a4\na5 *\n} *\n") << false;
    }
    void aGameIsFoundWhereverItHasMoved() {
        QFETCH(QByteArray, now);
        QFETCH(bool, found);
        writeBytes(path_, "1. a4\na5 *\n");
        Desk desk(data_);
        desk.openGame(path_);
        desk.play("h4");
        writeBytes(path_, now);
        const auto error = desk.save().error;
        QCOMPARE(!error, found);
        if (found) {
            QCOMPARE(readBytes(path_).count("a4"), 1);
            return;
        }
        QCOMPARE(error->kind, FileError::Kind::ChangedOnDisk);
        QVERIFY(readBytes(path_) == now && desk.current()->isModified());
        QVERIFY(!desk.save({Way::KeepBoth}).error);
        QVERIFY(readBytes(path_).startsWith(now) && readBytes(path_).endsWith("2. h4 *\n"));
    }

    void ofTwinsTheRightOneChanges() {
        writeBytes(path_, "1. a4 *\n\n1. a4 *\n\n1. a4 *\n");
        Desk desk(data_);
        desk.openGame(path_, 1);
        desk.play("a5");
        QVERIFY(!desk.save().error);
        QVERIFY(readBytes(path_).startsWith("1. a4 *\n\n[Event") &&
                readBytes(path_).endsWith("a5 *\n\n1. a4 *\n"));
    }

    void theOtherVersionCanBeOverwrittenAndRestored() {
        writeBytes(path_, "1. a4 *\n");
        Desk desk(data_);
        desk.openGame(path_);
        desk.play("a5");
        writeBytes(path_, "1. a4 h5 *\n");
        const SaveOutcome saved = desk.save({.way = Way::OverRival, .rival = desk.save().rival.value()});
        QVERIFY(!readBytes(path_).contains("h5"));
        QVERIFY(!restoreReplacedFile(*saved.replaced, data_, progress_));
        QCOMPARE(readBytes(path_), "1. a4 h5 *\n");
    }

    void twoWindowsSaveAtOnce_data() { addSizes(); }
    void twoWindowsSaveAtOnce() {
        QFETCH(bool, large);
        writeBytes(path_, numberedGames(200, large));
        Desk first(data_);
        Desk second(data_);
        first.openGame(path_, 0);
        second.openGame(path_, 199);
        int failures = 0;
        for (const QString& step : QStringList{"a3", "a6", "h3"}) {
            for (Desk* desk : {&first, &second}) {
                desk->play(step);
                desk->current()->save(
                    {}, [&failures](const SaveOutcome& saved) { failures += saved.error ? 1 : 0; });
            }
            first.flush();
            second.flush();
        }
        QCOMPARE(failures, 0);
        QCOMPARE(readBytes(path_).count("3. h3 *"), 2);
        QCOMPARE(readBytes(path_).count("[Event "), 200);
    }

    void anotherProgramAppendsDuringASave() {
        writeBytes(path_, "1. a4 *\n");
        Desk desk({});
        desk.openGame(path_);
        desk.play("a5");
        // The gate is passed once the copy is complete.
        setWriteGate([path = path_, done = false](const QString& /*written*/) mutable {
            QFile file(path);
            if (!std::exchange(done, true) && file.open(QIODevice::Append))
                file.write("\n1. h4 *\n");
            return std::nullopt;
        });
        const SaveOutcome saved = desk.save();
        setWriteGate({});
        QVERIFY(!saved.error && readBytes(path_).endsWith("1. a4 a5 *\n\n1. h4 *\n"));
    }

    void anotherProgramRewritesDuringASave() {
        writeBytes(path_, "1. a4 *\n\n1. b4 *\n");
        Desk desk({});
        desk.openGame(path_);
        desk.play("a5");
        setWriteGate([path = path_](const QString& /*written*/) {
            writeBytes(path, "1. a4 *\n\n1. c4 *\n");
            return std::nullopt;
        });
        const SaveOutcome saved = desk.save();
        setWriteGate({});
        QVERIFY(!saved.error && readBytes(path_).endsWith("1. a4 a5 *\n\n1. c4 *\n"));
    }

    void everyGameGoesWithSaveAs_data() { addSizes(); }
    void everyGameGoesWithSaveAs() {
        QFETCH(bool, large);
        const QByteArray old = numberedGames(200, large);
        writeBytes(path_, old);
        Desk desk(data_);
        Document& first = desk.openGame(path_, 0);
        Document& second = desk.openGame(path_, 1);
        for (Document* document : {&first, &second}) {
            desk.setCurrent(*document);
            desk.play("Nf3");
            QVERIFY(!desk.save().error);
        }
        QCOMPARE(readBytes(path_).count("[Event "), 200);
        desk.play("Nc6");
        QVERIFY(!desk.save({Way::Replace, other_}).error);
        QCOMPARE(readBytes(other_).count("[Event "), 200);
        QVERIFY(readBytes(other_).contains("Nc6") && !readBytes(path_).contains("Nc6"));
        QCOMPARE(second.origin().place.path, other_);
    }

    void aReplacedFileIsKeptOrIsNotReplaced() {
        const QByteArray old = numberedGames(32, false);
        writeBytes(path_, old);
        QCOMPARE(*countGames(path_, progress_), 32U);
        Desk desk(data_);
        desk.add({});
        desk.play("h4");
        {
            const FailingWrites failing("/replaced/");
            QVERIFY(desk.save({Way::Replace, path_}).error);
            QCOMPARE(readBytes(path_), old);
        }
        QVERIFY(!desk.save({Way::Replace, path_}).error);
        QCOMPARE(*countGames(path_, progress_), 1U);
        QVERIFY(!restoreReplacedFile(replacedFiles(data_).at(0), data_, progress_));
        QCOMPARE(readBytes(path_), old);
        QCOMPARE(replacedFiles(data_).size(), 2U);
    }

    void noReplacedFileIsDroppedByCountOrByAge() {
        writeBytes(path_, "1. a4 *\n");
        const ReplacedFile first = *keepReplacedFile(path_, data_, progress_);
        const QString label = first.copy.chopped(4) + ".json";
        writeBytes(label, readBytes(label).replace("\"when\": \"2", "\"when\": \"1"));
        for (int count = 0; count < 25; ++count)
            QVERIFY(keepReplacedFile(path_, data_, progress_));
        QCOMPARE(replacedFiles(data_).size(), 26U);
        QCOMPARE(replacedFiles(data_).back().copy, first.copy);
    }

    void aTabFindsItsGameAgain_data() { addSizes(); }
    void aTabFindsItsGameAgain() {
        QFETCH(bool, large);
        const QByteArray all = numberedGames(20, large).repeated(large ? 2 : 1);
        const auto startOf = [&all](const char* event) {
            return all.indexOf("[Event \"" + QByteArray(event));
        };
        writeBytes(path_, all);
        Desk desk(data_);
        Document& tab = desk.openGame(path_, 7);
        const auto become = [&](const QByteArray& bytes) {
            writeBytes(path_, bytes);
            tab.findInFile();
            desk.flush();
        };
        become(all.mid(startOf("2")));
        QVERIFY(tab.origin().index == 5U && !tab.isModified());
        become(all.left(startOf("7")));
        QVERIFY(!tab.origin().index && tab.isModified());
        become(all);
        QVERIFY(tab.origin().index == 7U && !tab.isModified());
        become("1. a4 *\n");
        desk.close(tab);
        QCOMPARE(desk.closedGames().at(0).file, path_);
    }

    void pastedGamesDoNotVanish() {
        writeBytes(path_, "1. h4 *\n");
        Desk desk(data_);
        desk.paste("1. a4 *\n\n1. b4 *\n\n1. c4 *\n");
        QVERIFY(!desk.save({Way::Add, path_, SaveOrder::Extent::ThisGame}).error);
        const ClosedGame rest = desk.closedGames().at(0);
        desk.openGame(rest.id, 1);
        desk.play("b5");
        QVERIFY(!desk.save({Way::Add, path_}).error);
        QCOMPARE(*countGames(path_, progress_), 5U);
        desk.play("h3");
        QVERIFY(!desk.save().error);
        QVERIFY(readBytes(path_).endsWith("1. b4 b5 2. h3 *\n\n1. c4 *\n"));
        QVERIFY(desk.closedGames().empty());
    }

    void aFullDiskLeavesTheOldFile() {
        writeBytes(path_, "1. a4 *\n");
        Desk desk({});
        desk.openGame(path_);
        desk.play("a5");
        auto full = std::make_unique<FullDisk>(20);
        const SaveOutcome saved = desk.save();
        full.reset();
        QCOMPARE(saved.error->message, "File too large");
        QCOMPARE(readBytes(path_), "1. a4 *\n");
        QCOMPARE(QDir(folder_->path()).entryList(QDir::Files), QStringList{"club.pgn"});
        QVERIFY(desk.current()->isModified());
    }

    void aSaveThatWasCutOffIsPointedOut() {
        writeBytes(path_, "1. a4 *\n");
        writeBytes(safetyCopyOf(path_), "1. a4 a5 *\n");
        QVERIFY(openFile({path_}, data_, progress_)->remark.contains("club.pgn.saving"));
    }

    void aMoveDuringASaveIsStillUnsaved() {
        writeBytes(path_, "1. a4 *\n");
        Desk desk(data_);
        desk.openGame(path_);
        desk.play("a5");
        desk.current()->save({}, [](const SaveOutcome& /*saved*/) {});
        desk.play("h4");
        desk.flush();
        QVERIFY(desk.current()->isModified());
        QVERIFY(!desk.save().error && !desk.current()->isModified());
    }

    void openingAFileAgainNeverShowsOldText() {
        writeBytes(path_, "1. a4 *\n");
        Desk desk(data_);
        Document& document = desk.openGame(path_);
        desk.play("a5");
        QCOMPARE(&desk.openGame(path_), &document);
        const Content readBeforeTheSave = (*openFile({path_}, data_, progress_)).content;
        QVERIFY(!desk.save().error);
        desk.open(readBeforeTheSave);
        QCOMPARE(desk.moves(), "1. a4 a5 *");
        writeBytes(path_, "1. b4 *\n");
        QCOMPARE(&desk.openGame(path_), &document);
        QCOMPARE(desk.moves(), "1. b4 *");
    }
};

SIGHTLINE_SUITE(SavingTest)
#include "SavingTest.moc"
