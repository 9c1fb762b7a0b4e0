#include "ui/features/library/CollectionActions.h"

#include "play/document/DocumentManager.h"
#include "ui/art/Icons.h"
#include "ui/features/library/ExplorerPanel.h"
#include "ui/features/library/GameList.h"
#include "ui/shell/StudyTab.h"

namespace sightline {

CollectionActions::CollectionActions(Workspace& shared, GamePage& tab, Library& library,
                                     const OwnRepertoires& repertoires)
    : TabFeature(shared, tab), library_(library) {
    bindTool("explorer", Tool::Rank::Explorer, [this, &repertoires] {
        return new ExplorerPanel(page(), workspace().settings, library_, repertoires);
    });
    bind("findGames", {[this] { showWholeList(); }, [this] { return !listPath().isEmpty(); }});
    // For the repertoire's gaps.
    connect(&library, &Library::listChanged, &tab.handlers(), &Handlers::refresh, Qt::QueuedConnection);
    connect(&document(), &Document::statusChanged, this, &CollectionActions::listOtherGames);
    connect(&document(), &Document::replaced, this, [this] {
        listOtherGames();
        // After Reopen with Encoding, the file's other games are read in that encoding too.
        const GamePlace& place = document().origin().place;
        if (listed_ && listed_->games.path() == place.path)
            library_.collectionAt(place.path, place.encoding);
    });
    listOtherGames();
}

CollectionActions::~CollectionActions() {
    delete list_; // before the table that it shows
}

QString CollectionActions::listPath() const {
    const Origin& origin = document().origin();
    if (origin.kind == Origin::Kind::None)
        return document().view().value("list").toString();
    return origin.amongOthers ? origin.place.path : QString();
}

void CollectionActions::listOtherGames() {
    const QString path =
        studyPathOf(document()).isEmpty() ? listPath() : QString(); // a study has its own list
    if (listed_ && listed_->games.path() != path) {
        delete list_;
        list_ = nullptr;
        listed_.reset();
    }
    if (path.isEmpty())
        return;
    const Origin& origin = document().origin();
    if (!listed_) {
        listed_ = library_.collectionAt(path, origin.place.encoding);
        list_ = new GameList(listed_->table, &page());
        page().tools().add(list_, {Tool::Rank::Games, tr("Games in this file"), icon("games")});
        connect(list_, &GameList::chosen, this,
                [this](GameNumber number) { library_.openListed(*listed_, number, &document()); });
        connect(list_, &GameList::searchRequested, this, &CollectionActions::showWholeList);
        list_->show();
    }
    if (origin.kind == Origin::Kind::None)
        list_->setCurrent(static_cast<GameNumber>(document().view().value("row").toInteger()));
    else
        list_->setCurrent(origin.index ? std::optional(static_cast<GameNumber>(*origin.index))
                                       : std::nullopt);
}

void CollectionActions::showWholeList() {
    library_.showList(listPath(), document().origin().place.encoding);
}

} // namespace sightline
