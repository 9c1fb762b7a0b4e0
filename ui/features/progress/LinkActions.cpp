#include "ui/features/progress/LinkActions.h"

#include "data/online/Fetch.h"
#include "data/text/QtText.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Requests.h"

namespace sightline {

LinkActions::LinkActions(Workspace& shared) : Feature(shared) {
    shared.actions.serve<LichessLink>([this](const LichessLink& link) {
        workspace().say({link.kind == LichessLink::Kind::Game
                             ? tr("That is the address of a game on lichess.")
                             : tr("That is the address of a study on lichess."),
                         Message::Tone::Plain, tr("Fetch it"), [this, link] { fetch(link); }});
    });
}

LinkActions::~LinkActions() {
    if (fetching_)
        fetching_->cancel();
}

void LinkActions::fetch(const LichessLink& link) {
    if (fetching_)
        fetching_->cancel();
    fetching_ = std::make_shared<Progress>();
    workspace().tasks.watch(tr("Fetching from lichess"), fetching_,
                            [] { return SiteConnection::pauseNotice(Site::Lichess); });
    runInBackground(
        this, &thread_, fetching_, [link](const Progress& progress) { return fetchLink(link, progress); },
        [this, progress = fetching_](const Expected<std::string, FetchError>& text) {
            workspace().tasks.forget(progress);
            if (text)
                workspace().actions.request(PasteText{qt(*text)});
            else if (!progress->cancelled())
                workspace().report(text.error().message);
        });
}

} // namespace sightline
