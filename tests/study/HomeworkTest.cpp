#include "tests/support/Chess.h"

#include "chess/pgn/ChapterTags.h"
#include "chess/pgn/Comment.h"
#include "chess/pgn/PgnWriter.h"
#include "chess/rules/MoveGen.h"
#include "data/collection/PgnText.h"
#include "teach/puzzles/Worksheet.h"
#include "teach/study/HomeworkCourse.h"
#include "teach/study/Markbook.h"
#include "teach/study/NewChapters.h"
#include "teach/training/Attempt.h"

namespace {

struct StudyOnDisk {
    Study read() { return *readStudy(path, {}, progress); }
    void add(const std::vector<GameRecord>& chapters) {
        QVERIFY(addChapters(QFile::exists(path) ? read() : Study::begin(path), chapters, progress));
    }
    void addOpenings(const QStringList& answers) {
        for (const QString& answer : answers)
            add({record("[ChapterMode \"gamebook\"]\n[Orientation \"white\"]\n" + answer + " *")});
    }

    QTemporaryDir folder;
    QString path = folder.filePath("Week 1.pgn");
    Progress progress;
};

/// Each word of a sitting is a move, "hint" or "answer".
void doHomework(HomeworkBook& book, const Study& study, const QStringList& sittings, const QString& id) {
    const HandIn* own = book.ownFor(study.key);
    const auto keep = [&](std::size_t number, const Work& sitting) {
        book.record(study.key, exerciseKeysOf(study), number, sitting, id);
    };
    HomeworkCourse course(std::make_shared<Study>(study), (own != nullptr ? *own : HandIn()).workOn(study),
                          {}, keep);
    for (const QString& sitting : sittings) {
        Attempt attempt(course.next(), {.pause = {}});
        attempt.start();
        for (const QString& word : sitting.split(' ', Qt::SkipEmptyParts)) {
            attempt.retry();
            if (word == "hint")
                attempt.hint();
            else if (word == "answer")
                attempt.reveal();
            else
                attempt.play(move(attempt.line().position(), word));
        }
        if (!sitting.isEmpty())
            course.record(attempt.score());
    }
}

HandIn handedIn(const Study& study, const QString& pupil, const QStringList& sittings) {
    HomeworkBook book;
    doHomework(book, study, sittings, "id of " + pupil);
    book.own.at(0).pupil = pupil;
    return book.own.at(0);
}

QString rowInWords(const Markbook::Row& row) {
    QStringList cells{row.pupil};
    for (const auto& work : row.works)
        cells << (outcomeInWords(work) + ' ' + effortInWords(work)).trimmed();
    return cells.join('|');
}

std::string awkwardWords(Random& random) {
    const char* const words[] = {"Find", "it!",  "{brace}", "[1]", "50%", "\"so\"",
                                 "Ünï",  "\n\n", "a;b",     "\\",  "1-0", "*"};
    std::string text;
    for (auto count = random() % 6; count > 0; --count)
        text += std::string(words[random() % std::size(words)]) + ' ';
    return text;
}

/// As the form writes one.
GameRecord randomExercise(const Position& start, Random& random) {
    GameRecord made = exerciseAt(start);
    if (random() % 3 == 0)
        setSolver(made.tags, !start.sideToMove());
    nameChapter(made.tags, "N " + awkwardWords(random));
    GameTree& tree = made.tree;
    for (auto moves = 2 + random() % 8; moves > 0; --moves) {
        const auto from = static_cast<NodeId>(random() % 3 == 0 ? random() % tree.size() : tree.size() - 1);
        if (legalMoves(tree[from].position).empty())
            continue;
        const Move next = randomMove(tree[from].position, random);
        if (!tree.childWith(from, next))
            tree.add(from, next);
    }
    for (std::size_t index = 0; index < tree.size(); ++index) {
        Annotation& notes = tree.annotation(static_cast<NodeId>(index));
        notes.comment = withProse(
            withCue(withCue({}, Cue::Hint, awkwardWords(random)), Cue::Otherwise, awkwardWords(random)),
            awkwardWords(random));
        if (random() % 3 == 0)
            notes.comment = withMarkToggled(notes.comment, {square("a1"), square("c3")});
        if (index > 0 && random() % 4 == 0)
            notes.nags = {random() % 2 == 0 ? Nag::Good : Nag::Blunder};
    }
    return made;
}

} // namespace

class HomeworkTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsWrittenReadsBackAndPaperSetsWhatTheScreenDoes() {
        Random random(30);
        std::vector<GameRecord> written;
        forRandomPositions(isSanitized ? 30 : 300, 30, [&](const Position& start) {
            if (GameRecord made = randomExercise(start, random); Chapter(made).hasAnswer())
                written.push_back(std::move(made));
        });
        QVERIFY(written.size() > 20);
        StudyOnDisk file;
        file.add(written);
        const auto study = std::make_shared<Study>(file.read());
        const Worksheet paper = readWorksheet(*PgnText::of(readBytes(file.path).toStdString()))->worksheet;
        QCOMPARE(study->exercises.size(), written.size());
        QCOMPARE(paper.tasks.size(), written.size());
        QCOMPARE(q(paper.title), "Week 1");

        HomeworkCourse screen(study, 0, {});
        for (std::size_t number = 0; number < written.size(); ++number) {
            const Chapter meant(written[number]);
            const Chapter& read = study->exercises[number].chapter;
            QVERIFY2(read.tree() == meant.tree(), pgnOf(written[number]).c_str());
            QVERIFY(read.name() == meant.name() && read.question() == meant.question());
            QVERIFY(read.leadIn() == meant.leadIn() && read.solution() == meant.solution());

            const WorksheetTask& printed = paper.tasks[number];
            Attempt attempt(screen.next(), {.pause = {}});
            attempt.start();
            QCOMPARE(attempt.line().position().key(), printed.position.key());
            QCOMPARE(attempt.task().title, q(printed.name));
            QCOMPARE(attempt.words().simplified(),
                     printed.question.empty() ? "Find the best move." : q(printed.question));
            QVERIFY(attempt.marks() == printed.marks &&
                    attempt.task().opening.empty() == printed.lastMove.empty());
            const QString firstPrinted = q(printed.answer).section(' ', 1, 1).remove('!').remove('?');
            attempt.play(move(printed.position, firstPrinted));
            for (std::size_t ply = 2; ply < meant.solution().size(); ply += 2)
                attempt.play(meant.solution()[ply]);
            QVERIFY2(attempt.score().isClean(), pgnOf(written[number]).c_str());
        }
    }

    void chaptersAreMovedAndDeletedAsTheyAreSpelt() {
        StudyOnDisk file;
        const QByteArray first = "[ChapterName \"Caf\xE9\"]\r\n\r\n1.e4   e5 *";
        const QByteArray second =
            "[ChapterName \"Plan\"]\r\n[FEN \"8/p7/8/8/8/8/P7/8 w - - 0 1\"]\r\n\r\n{Pawns} *";
        writeBytes(file.path, first + "\r\n\r\n" + second + "\r\n");
        const Study before = file.read();
        QCOMPARE(before.entries.at(0).name + before.entries.at(1).name, "CaféPlan");
        QVERIFY(arrangeChapters(before, {1, 0}, file.folder.filePath("data"), file.progress));
        QCOMPARE(readBytes(file.path), second + "\r\n\r\n" + first + "\r\n");

        QCOMPARE(arrangeChapters(before, {0}, file.folder.filePath("data"), file.progress).error().kind,
                 FileError::Kind::ChangedOnDisk);
        const auto kept = arrangeChapters(file.read(), {1}, file.folder.filePath("data"), file.progress);
        QCOMPARE(readBytes(file.path), first + "\r\n");
        QVERIFY(readBytes(kept->value().copy).contains(second));
    }

    void aBlankFirstChapterGivesWay() {
        StudyOnDisk file;
        file.add({exerciseAt(Position::initial())});
        const StudyKey key = file.read().key;
        file.add({record("1. e4 *"), record("1. d4 *")});
        QCOMPARE(file.read().entries.size(), 2U);
        QCOMPARE(file.read().entries[1].name, "Chapter 2");
        QVERIFY(file.read().key == key && key.name == "Week 1");
    }

    void anotherPositionKeepsTheLinesThatFit() {
        const GameRecord old = record("{Go.} 1. e4 (1. Nf3 {No.}) 1... e5 2. Bc4 *");
        QCOMPARE(moveText(withStart(old, position({}, "Nh3 a6"))), "{Go.} 2. e4 e5 3. Bc4 *");
        QCOMPARE(moveText(withStart(old, position({}, "e4 a6"))), "{Go.} *");
        QVERIFY(chapterIdOf(withStart(old, position({}, "Nh3 a6")).tags) == chapterIdOf(old.tags));
        QVERIFY(chapterIdOf(withStart(old, position({}, "e4 a6")).tags) != chapterIdOf(old.tags));
    }

    void aMistakeInAGameIsNeverMadeTheAnswer() {
        const GameRecord game = record("1. e4 e5 2. Ba6?? (2. Nf3 Nc6) 2... Nxa6 3. Qh5? *");
        const std::vector<NodeId> line = game.tree.mainLine();
        QCOMPARE(moveText(exerciseOnMove(game, line[2])), "1... e5 2. Nf3 (2. Ba6 $2) *");
        QCOMPARE(moveText(exerciseOnMove(game, line[3])), "2. Ba6 Nxa6 *");
        const GameRecord asked = record("{Take the centre.} 1. e4 e5");
        QVERIFY(moveText(exerciseOnMove(asked, asked.tree.mainLine().front())).contains("Take the centre."));
        QVERIFY(!Chapter(exerciseOnMove(game, line[4])).hasAnswer());
    }

    void sittingsAddUpUntilTheExerciseIsFinished() {
        StudyOnDisk file;
        file.addOpenings({"1. e4", "1. d4", "1. c4"});
        const Study study = file.read();
        HomeworkBook book;
        doHomework(book, study, {"a3 hint", "d4", ""}, "me");
        doHomework(book, study, {"a3 b3 e4", "answer"}, "me");
        doHomework(book, study, {"e4", "h3 d4", "c4"}, "me");
        QCOMPARE(rowInWords(Markbook::of(study, book.own).rows.at(0)),
                 "|Solved 4 tries, 1 hint|Solved 1 try|Answer shown");
        QVERIFY(HomeworkBook::fromJson(book.toJson())->own == book.own);
    }

    void resultsSurviveEditsAndReordering() {
        StudyOnDisk file;
        file.addOpenings({"1. e4", "1. d4", "1. c4"});
        const std::vector handIns{handedIn(file.read(), "Zoe", {"a3 e4", "d4", "h3"}),
                                  handedIn(file.read(), "Ádám", {"b3 a3 a3 e4"})};
        QVERIFY(arrangeChapters(file.read(), {2, 0}, file.folder.filePath("data"), file.progress));
        writeBytes(file.path, readBytes(file.path)
                                  .replace("1. e4", "{New words} 1. e4 e5 2. Nf3")
                                  .replace("Chapter 1", "Renamed")
                                  .replace("Week 1", "Week One"));
        file.addOpenings({"1. d4"});
        const Markbook marks = Markbook::of(file.read(), handIns);
        QCOMPARE(rowInWords(marks.rows.at(0)), "Ádám|Not tried|Solved 4 tries|Not tried");
        QCOMPARE(rowInWords(marks.rows.at(1)), "Zoe|Not solved 1 try|Solved 2 tries|Not tried");
        QCOMPARE(marks.missesIn(1).at(0).text(), "1. a3");
        QCOMPARE(marks.missesIn(1).at(0).pupils, 2);
    }

    void chaptersWithoutIdsAreKnownByTheirPositions() {
        StudyOnDisk file;
        const auto chapter = [](const QByteArray& name, const QByteArray& lead, const QByteArray& answer) {
            return "[ChapterName \"" + name + "\"]\n[ChapterMode \"gamebook\"]\n[Orientation \"black\"]\n\n" +
                   lead + ' ' + answer + " *\n\n";
        };
        writeBytes(file.path, chapter("A", "1. e4", "c5") + chapter("B", "1. d4", "d5"));
        const HandIn handIn = handedIn(file.read(), "Ida", {"c5", "a6"});
        writeBytes(file.path, chapter("First", "1. d4", "d5") + chapter("A", "1. e4", "c5"));
        QCOMPARE(rowInWords(Markbook::of(file.read(), {handIn}).rows.at(0)),
                 "Ida|Not solved 1 try|Solved 1 try");
        QVERIFY(!renameStudy(file.read(), "Replies", file.progress));
        QCOMPARE(file.read().title(), "Replies");
        QVERIFY(handIn.isFor(file.read()));
        writeBytes(file.path, chapter("A", "1. c4", "c5"));
        QVERIFY(!handIn.isFor(file.read()));
    }

    void aFileIsTakenOnceAndOnlyWhole() {
        using enum HomeworkBook::Receipt;
        StudyOnDisk file;
        file.addOpenings({"1. e4", "1. d4"});
        const Study study = file.read();
        const QString path = file.folder.filePath("Ida.results");
        const auto reread = [&](const QByteArray& bytes) {
            writeBytes(path, bytes);
            return readHandIn(path);
        };
        const HandIn early = handedIn(study, "Ida", {"a3 e4"});
        const HandIn late = handedIn(study, "Ida", {"a3 e4", "d4"});
        const QByteArray bytes = QByteArray::fromStdString(handInFile(early, study));
        QVERIFY(*reread(bytes) == early);
        QVERIFY(*reread("\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n")) == early);
        QCOMPARE(reread(QByteArray(bytes).replace("\"misses\": 1", "\"misses\": 0")).error().kind,
                 FileError::Kind::Damaged);
        QCOMPARE(reread(QByteArray(bytes).replace("\"version\": 1", "\"version\": 2")).error().kind,
                 FileError::Kind::TooNew);
        for (qsizetype at = 0; at < bytes.size(); at += 7) {
            QVERIFY(at > bytes.size() - 2 || !reread(bytes.left(at)));
            const auto changed = reread(QByteArray(bytes).replace(at, 1, "7"));
            QVERIFY(!changed || *changed == early);
        }

        HomeworkBook teacher;
        QCOMPARE(teacher.receiptFor(early, study), New);
        teacher.receive(early);
        QCOMPARE(teacher.receiptFor(early, study), Repeated);
        QCOMPARE(teacher.receiptFor(late, study), Later);
        teacher.receive(late);
        QCOMPARE(teacher.receiptFor(early, study), Repeated);
        QVERIFY(teacher.received == std::vector{late});

        StudyOnDisk twin;
        twin.addOpenings({"1. e4", "1. d4"});
        QCOMPARE(teacher.receiptFor(handedIn(twin.read(), "Max", {"e4"}), study), Foreign);
    }

    void aNameStaysTextInTheTable_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("cell");
        QTest::newRow("plain") << "Émile, \"Mimi\""
                               << "\"Émile, \"\"Mimi\"\"\"";
        QTest::newRow("formula") << "=1+1"
                                 << "\"'=1+1\"";
        QTest::newRow("after a tab") << "\t@SUM(A1)"
                                     << "\"'@SUM(A1)\"";
        QTest::newRow("number") << "007"
                                << "\"'007\"";
        QTest::newRow("semicolon") << "Al;-2"
                                   << "\"Al;'-2\"";
    }
    void aNameStaysTextInTheTable() {
        QFETCH(QString, name);
        QFETCH(QString, cell);
        const Markbook marks{
            "Week", {"Fork"}, {{name, {Work{.outcome = Work::Outcome::Solved, .hints = 2}}}}};
        QCOMPARE(q(marks.csv(QLocale("en_GB"))).split("\r\n").at(1),
                 cell + ",1,\"Fork\",\"Solved\",1,2,\"\"");
        QCOMPARE(q(marks.csv(QLocale("de_DE"))).split("\r\n").at(1),
                 cell + ";1;\"Fork\";\"Solved\";1;2;\"\"");
    }
};

SIGHTLINE_SUITE(HomeworkTest)
#include "HomeworkTest.moc"
