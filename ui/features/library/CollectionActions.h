#pragma once

#include "ui/features/library/Library.h"
#include "ui/shell/TabFeature.h"

namespace sightline {

class GameList;
class OwnRepertoires;

/// A tab's explorer, and the other games of the file that its game is from.
class CollectionActions : public TabFeature {
    Q_OBJECT

public:
    CollectionActions(Workspace& shared, GamePage& tab, Library& library, const OwnRepertoires& repertoires);
    ~CollectionActions() override;

private:
    /// Empty if the game is not one of several.
    QString listPath() const;
    void listOtherGames();
    void showWholeList();

    Library& library_;
    std::shared_ptr<OpenCollection> listed_;
    GameList* list_ = nullptr;
};

} // namespace sightline
