#include "data/storage/Stored.h"

#include "data/storage/Backlog.h"

namespace sightline {

/// The value that all stores of one file share: what was last read, with the waiting edits made to it.
class StoredFile final : public Backlog {
    Q_OBJECT

public:
    StoredFile(const QString& file, QObject* parent) : Backlog(file, parent) {}

    void setFormat(StoreFormat format) {
        if (!value_.has_value())
            value_ = format.initial;
        format_ = std::move(format);
    }
    const std::any& value() const { return value_; }

    void readNow() {
        if (path().isEmpty() || isWaiting())
            return;
        const auto contents = format_.read(path(), known_);
        if (contents && takeIn(*contents) && isRead_)
            QMetaObject::invokeMethod(this, &Backlog::changed, Qt::QueuedConnection);
        isRead_ = true;
        if (contents && contents->isOutdated)
            sync();
        noteOutcome(contents ? std::nullopt : std::optional(contents.error()));
    }

    void change(const StoreFormat::Edit& edit) {
        edit(value_);
        if (!path().isEmpty()) {
            waiting_.push_back(edit);
            sync();
        }
        emit changed();
    }

    void reload(QObject* context, const std::function<void()>& then) {
        if (path().isEmpty())
            return then();
        sync();
        queue().run([] { return true; }, context, [then](bool /*reached*/) { then(); });
    }

private:
    void start() override {
        const auto work = [format = format_, file = path(), edits = waiting_, known = known_] {
            return format.update(file, edits, known);
        };
        queue().run(work, this, [this, count = std::ssize(waiting_)](const auto& contents) {
            if (!contents)
                return end(contents.error());
            waiting_.erase(waiting_.begin(), waiting_.begin() + count);
            hasWritten_ = hasWritten_ || count > 0;
            const bool isNews = takeIn(*contents);
            isRead_ = true;
            end(std::nullopt);
            if (isNews)
                emit changed();
        });
    }

    bool takeIn(const StoreFormat::Contents& contents) {
        if (!contents.json.isEmpty())
            known_ = contents.json;
        if (!contents.isNews)
            return false;
        format_.assign(value_, contents.value);
        for (const StoreFormat::Edit& edit : waiting_)
            edit(value_);
        return true;
    }

    bool isWaiting() const override { return !waiting_.empty(); }

    bool isOutdated() const override {
        if (!hasWritten_)
            return false;
        const auto contents = format_.read(path(), known_);
        return contents && contents->isOutdated;
    }

    void forget() override {
        hasWritten_ = false;
        waiting_.clear();
        known_ = {};
        isRead_ = false;
        format_.assign(value_, format_.initial);
    }

    StoreFormat format_;
    std::any value_;
    std::vector<StoreFormat::Edit> waiting_;
    QJsonObject known_;
    bool isRead_ = false;
    bool hasWritten_ = false;
};

Store::Store(const QString& path, StoreFormat format) : file_(Backlog::of<StoredFile>(path, *this)) {
    file_.setFormat(std::move(format));
    connect(&file_, &Backlog::changed, this, &Store::changed);
}

Store::~Store() {
    blockSignals(true);
    file_.release();
}

void Store::reload(std::function<void()> then) {
    file_.reload(this, [this, done = std::move(then)] {
        isRead_ = true;
        if (done && !signalsBlocked())
            done();
    });
}

void Store::refresh() const {
    isRead_ = true;
    file_.readNow();
}

void Store::flush() {
    file_.flush();
}

QString Store::problem() const {
    anyValue();
    return file_.problem();
}

const std::any& Store::anyValue() const {
    if (!isRead_)
        refresh();
    return file_.value();
}

void Store::changeAny(const StoreFormat::Edit& edit) {
    anyValue();
    file_.change(edit);
}

} // namespace sightline

#include "Stored.moc"
