#include "teach/study/HandIn.h"

#include "chess/notation/Fen.h"
#include "chess/notation/MoveReader.h"
#include "chess/notation/MoveWriter.h"
#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace sightline {
namespace {

constexpr auto handInFormat = "Sightline homework results";
constexpr int handInVersion = 1;
constexpr qint64 largestHandIn = 4 << 20;
constexpr std::size_t mostWrongMovesKept = 20;
/// Of misses or hints. It keeps sums within an int.
constexpr int highestCountInWork = 1'000'000;

/// In the order of Work::Outcome.
const QStringList& outcomeKeys() {
    static const QStringList keys{"unsolved", "solved", "shown"};
    return keys;
}

template <class Value>
QJsonArray arrayOfEach(const std::vector<Value>& values, QJsonObject (*encode)(const Value&)) {
    QJsonArray array;
    for (const Value& value : values)
        array.append(encode(value));
    return array;
}

/// False if any is damaged.
template <class Value>
bool decodeEach(const QJsonValue& array, std::optional<Value> (*decode)(const QJsonObject&),
                std::vector<Value>& values) {
    for (const auto& element : array.toArray()) {
        auto value = decode(element.toObject());
        if (!value)
            return false;
        values.push_back(std::move(*value));
    }
    return array.isArray() || array.isUndefined();
}

QJsonObject encodeWrongMove(const WrongMove& wrong) {
    return {{"fen", qt(fenOf(wrong.position))}, {"move", qt(sanOf(wrong.position, wrong.move))}};
}

std::optional<WrongMove> decodeWrongMove(const QJsonObject& json) {
    const auto position = readFen(json["fen"].toString().toStdString());
    if (!position)
        return std::nullopt;
    const auto move = readMove(*position, json["move"].toString().toStdString());
    return move ? std::optional(WrongMove{*position, *move}) : std::nullopt;
}

QJsonObject encodeWork(const Work& work) {
    return {{"id", work.exercise.id},
            {"name", work.exercise.name},
            {"position", work.exercise.position},
            {"outcome", outcomeKeys()[static_cast<int>(work.outcome)]},
            {"misses", work.misses},
            {"hints", work.hints},
            {"wrong", arrayOfEach(work.wrongMoves, encodeWrongMove)}};
}

std::optional<Work> decodeWork(const QJsonObject& json) {
    const qsizetype outcome = outcomeKeys().indexOf(json["outcome"].toString());
    Work work{{json["id"].toString(), json["name"].toString(), json["position"].toString()},
              static_cast<Work::Outcome>(outcome),
              json["misses"].toInt(-1),
              json["hints"].toInt(-1)};
    const bool counted =
        std::min(work.misses, work.hints) >= 0 && std::max(work.misses, work.hints) <= highestCountInWork;
    if (outcome < 0 || !counted || !decodeEach(json["wrong"], decodeWrongMove, work.wrongMoves))
        return std::nullopt;
    return work;
}

QJsonObject encodeHandIn(const HandIn& handIn) {
    return {{"id", handIn.id},
            {"serial", handIn.serial},
            {"pupil", handIn.pupil},
            {"studyId", handIn.study.id},
            {"study", handIn.study.name},
            {"work", arrayOfEach(handIn.works, encodeWork)}};
}

std::optional<HandIn> decodeHandIn(const QJsonObject& json) {
    HandIn handIn{json["id"].toString(),
                  json["serial"].toInt(),
                  json["pupil"].toString(),
                  {json["studyId"].toString(), json["study"].toString()}};
    if (handIn.id.isEmpty() || !decodeEach(json["work"], decodeWork, handIn.works))
        return std::nullopt;
    return handIn;
}

/// Of the values and not the bytes, so that a mail program may change the line ends.
QString checksumOfHandIn(const QJsonObject& json) {
    const QByteArray text = QJsonDocument(json).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex());
}

/// The ways of knowing an exercise again, the surest first.
QString clueTo(const ExerciseKey& key, int way) {
    switch (way) {
    case 0: return key.id + u'\n' + key.name + u'\n' + key.position;
    case 1: return key.id;
    case 2: return key.name + u'\n' + key.position;
    default: return key.position;
    }
}
constexpr int waysOfKnowingAnExercise = 4;

} // namespace

std::vector<ExerciseKey> exerciseKeysOf(const Study& study) {
    std::vector<ExerciseKey> keys;
    keys.reserve(study.exercises.size());
    for (const Study::Problem& exercise : study.exercises)
        keys.push_back(exercise.key);
    return keys;
}

std::vector<std::optional<std::size_t>> HandIn::placesOf(const std::vector<ExerciseKey>& exercises) const {
    std::vector<std::optional<std::size_t>> places(exercises.size());
    std::vector<bool> taken(works.size());
    for (int way = 0; way < waysOfKnowingAnExercise; ++way) {
        QHash<QString, std::vector<std::size_t>> byClue;
        for (std::size_t place = 0; place < works.size(); ++place)
            if (const QString clue = clueTo(works[place].exercise, way); !clue.isEmpty())
                byClue[clue].push_back(place);
        for (std::size_t number = 0; number < exercises.size(); ++number) {
            const QString& wanted = exercises[number].id;
            for (const std::size_t place : byClue[clueTo(exercises[number], way)]) {
                const QString& found = works[place].exercise.id;
                const bool isAnother = !wanted.isEmpty() && !found.isEmpty() && wanted != found;
                if (places[number] || taken[place] || isAnother)
                    continue;
                places[number] = place;
                taken[place] = true;
            }
        }
    }
    return places;
}

std::vector<std::optional<Work>> HandIn::workOn(const Study& homework) const {
    std::vector<std::optional<Work>> found(homework.exercises.size());
    if (!study.fits(homework.key))
        return found;
    for (std::size_t number = 0; const auto place : placesOf(exerciseKeysOf(homework))) {
        if (place)
            found[number] = works[*place];
        ++number;
    }
    return found;
}

bool HandIn::isFor(const Study& homework) const {
    return std::ranges::any_of(workOn(homework), [](const auto& work) { return work.has_value(); });
}

std::string handInFile(const HandIn& handIn, const Study& study) {
    HandIn narrowed{handIn.id, handIn.serial, handIn.pupil, study.key};
    for (const std::optional<Work>& work : handIn.workOn(study))
        if (work)
            narrowed.works.push_back(*work);
    const QJsonObject results = encodeHandIn(narrowed);
    const QJsonObject file{{"format", handInFormat},
                           {"version", handInVersion},
                           {"results", results},
                           {"sha256", checksumOfHandIn(results)}};
    return QJsonDocument(file).toJson().toStdString();
}

Expected<HandIn, FileError> readHandIn(const QString& path) {
    using enum FileError::Kind;
    if (QFileInfo(path).size() > largestHandIn || (QFileInfo::exists(path) && !QFileInfo(path).isFile()))
        return FileError{TooLarge, qt(phrase("It is not a file of results"))};
    Progress unwatched;
    const auto bytes = readFile(path, unwatched);
    if (!bytes)
        return bytes.error();
    const QJsonObject file = QJsonDocument::fromJson(QByteArray::fromStdString(*bytes)).object();
    const FileError damaged{Damaged, qt(phrase("It is damaged, or has been changed"))};
    if (file["format"] != handInFormat)
        return QFileInfo(path).suffix() == handInSuffix
                   ? damaged
                   : FileError{Damaged, qt(phrase("It is not a file of results"))};
    if (file["version"].toInt() > handInVersion)
        return FileError{TooNew, qt(phrase("A later version of Sightline wrote it"))};
    const QJsonObject results = file["results"].toObject();
    auto handIn = decodeHandIn(results);
    if (!handIn || file["sha256"] != checksumOfHandIn(results))
        return damaged;
    return std::move(*handIn);
}

std::optional<HomeworkBook> HomeworkBook::fromJson(const QJsonObject& json) {
    HomeworkBook book;
    if (!decodeEach(json["own"], decodeHandIn, book.own) ||
        !decodeEach(json["received"], decodeHandIn, book.received))
        return std::nullopt;
    return book;
}

QJsonObject HomeworkBook::toJson() const {
    return {{"own", arrayOfEach(own, encodeHandIn)}, {"received", arrayOfEach(received, encodeHandIn)}};
}

const HandIn* HomeworkBook::ownFor(const StudyKey& study) const {
    const auto found = std::ranges::find_if(own, [&](const HandIn& each) { return each.study.fits(study); });
    return found == own.end() ? nullptr : &*found;
}

void HomeworkBook::record(const StudyKey& study, const std::vector<ExerciseKey>& exercises,
                          std::size_t number, const Work& sitting, const QString& newId) {
    auto handIn = std::ranges::find_if(own, [&](const HandIn& each) { return each.study.fits(study); });
    if (handIn == own.end())
        handIn = own.insert(own.end(), {.id = newId, .study = study});
    const auto place = handIn->placesOf(exercises).at(number);
    Work& work = place ? handIn->works[*place] : handIn->works.emplace_back();
    if (work.isFinished())
        return;
    ++handIn->serial;
    work.exercise = exercises[number];
    work.outcome = sitting.outcome;
    work.misses = std::min(work.misses + sitting.misses, highestCountInWork);
    work.hints = std::min(work.hints + sitting.hints, highestCountInWork);
    for (const WrongMove& wrong : sitting.wrongMoves)
        if (work.wrongMoves.size() < mostWrongMovesKept && std::ranges::count(work.wrongMoves, wrong) == 0)
            work.wrongMoves.push_back(wrong);
}

HomeworkBook::Receipt HomeworkBook::receiptFor(const HandIn& handIn, const Study& study) const {
    if (!handIn.isFor(study))
        return Receipt::Foreign;
    for (const HandIn& earlier : received)
        if (earlier.id == handIn.id && earlier.isFor(study))
            return handIn.serial > earlier.serial ? Receipt::Later : Receipt::Repeated;
    return Receipt::New;
}

void HomeworkBook::receive(const HandIn& handIn) {
    const auto earlier = std::ranges::find(received, handIn.id, &HandIn::id);
    if (earlier == received.end())
        return received.push_back(handIn);
    // A file holds only the exercises that the pupil's copy of the study had when it was made.
    std::vector<ExerciseKey> keys;
    for (const Work& work : earlier->works)
        keys.push_back(work.exercise);
    const bool isLater = handIn.serial >= earlier->serial;
    const auto places = handIn.placesOf(keys);
    HandIn merged = handIn;
    for (std::size_t number = 0; number < keys.size(); ++number) {
        if (!places[number])
            merged.works.push_back(earlier->works[number]);
        else if (!isLater)
            merged.works[*places[number]] = earlier->works[number];
    }
    merged.serial = std::max(handIn.serial, earlier->serial);
    *earlier = merged;
}

} // namespace sightline
