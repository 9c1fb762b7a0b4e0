#pragma once

#include "play/document/ClosedTabs.h"
#include "play/document/Document.h"

#include <QStringList>

namespace sightline {

/// The documents that one window has open for one player, in the order of their tabs. Nothing here asks a
/// question, and nothing here loses work: what is closed or replaced is kept, and can be reopened.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    using FolderOf = std::function<QString(PlayerId)>;

    /// `folder` is the player's; with an empty one nothing is written unasked. A finished game also goes into
    /// the My games of any other player who sat at it, whose folder `folderOf` gives.
    explicit DocumentManager(const QString& folder = {}, FolderOf folderOf = {});
    /// Flushes, and emits nothing. The tabs come back with the next restore(). Destroy their pages first.
    ~DocumentManager() override;

    /// Brings back the tabs of every window that has quit or was killed, and leaves a living window's alone.
    /// Call it once, before adding any. Returns sentences about autosaves that could not be used.
    QStringList restore();

    int count() const { return static_cast<int>(documents_.size()); }
    Document& at(int index) const { return *documents_.at(static_cast<std::size_t>(index)); }
    /// -1 for one that is not open.
    int indexOf(const Document& document) const;
    /// Null only while there is none.
    Document* current() const { return current_; }
    void setCurrent(Document& document);

    // These three make the document that they return the current one.
    /// Always a new tab, at the end.
    Document& add(Content content);
    /// Closes what `document` holds, and puts the content into the same Document and Match.
    Document& replace(Document& document, Content content);
    /// What a user expects: the tab that has this game of this file already; or `reuse`, unless that is
    /// modified or in progress; or the current tab, if it is blank; or else a new tab.
    Document& open(Content content, Document* reuse = nullptr);

    void move(int from, int to);
    /// The last one may be closed too: add a new game then.
    void close(Document& document);

    /// The one that was closed last, or null.
    Document* reopenLast();
    /// Null if another window has taken it.
    Document* reopen(const QString& id);
    /// Calls back with the games in progress, unsaved changes and pasted games that no window has open, the
    /// latest first.
    void listClosed(QObject* context, std::function<void(const std::vector<ClosedGame>&)> done);
    /// The user's own choice to throw a closed game away.
    void discard(const ClosedGame& game) { closed_.discard(game); }

    const QString& folder() const;
    /// Writes all that is pending, and waits. False if some work is then in no file and no autosave. Troubles
    /// knows why.
    bool flush();
    /// Whether no write is due or under way.
    bool isSettled() const;

signals:
    void added(sightline::Document* document, int index);
    /// Destroy its page now. The document is destroyed right after removed().
    void aboutToRemove(sightline::Document* document, int index);
    void removed(int index);
    void moved(int from, int to);
    /// When the current one is closed, this comes before aboutToRemove().
    void currentChanged(sightline::Document* document);
    /// listClosed() may now answer otherwise.
    void closedChanged();
    /// A document has written to this PGN file, which may be My games. Lists of it are out of date.
    void fileWritten(const QString& path);

private:
    Document& insert(std::shared_ptr<Autosave> autosave);
    std::shared_ptr<Autosave> autosaveOf(Content content);
    void startAnew(Document& document);
    Document* holderOf(const Content& content) const;
    QStringList openIds() const;
    void keepOrder();

    std::unique_ptr<Keeping> keeping_;
    std::vector<std::unique_ptr<Document>> documents_;
    Document* current_ = nullptr;
    ClosedTabs closed_;
};

} // namespace sightline
