#include "ui/features/files/CopyActions.h"

#include "chess/notation/Fen.h"
#include "chess/pgn/PgnWriter.h"
#include "data/text/QtText.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sightline {

CopyActions::CopyActions(Workspace& shared, GamePage& tab) : TabFeature(shared, tab) {
    bind("copyGame", {[this] { copy(pgnOf(game().record()), tr("The game is copied as PGN.")); }});
    bind("copyPosition", {[this] { copy(fenOf(game().position()), tr("The position is copied as FEN.")); }});
    bind("copySheet", {[this] {
             copy(sheetOf(game().record(), workspace().settings->sheet), tr("The move sheet is copied."));
         }});
}

void CopyActions::copy(const std::string& text, const QString& confirmation) {
    QGuiApplication::clipboard()->setText(qt(text));
    messages().say({confirmation});
}

} // namespace sightline
