#include "app/cli/Applications.h"
#include "app/cli/PgnInput.h"
#include "app/cli/TerminalProgress.h"
#include "data/collection/Collection.h"
#include "data/online/Fetch.h"

namespace sightline::cli {
namespace {

Exit runFetch(const Invocation& invocation) {
    const auto site = siteNamed(invocation.operand(0));
    if (!site)
        throw Failure{Exit::BadUsage,
                      "the site is lichess or chess.com, not \"" + invocation.operand(0) + u'"'};
    const auto account = OnlineAccount::typed(*site, invocation.operand(1));
    if (!account)
        throw Failure{Exit::BadInput, u'"' + invocation.operand(1) +
                                          "\" is no user name, which has only letters, digits, - and _"};
    const QString path = invocation.operand(2);
    if (isStream(path))
        throw Failure{Exit::BadUsage, "games can only be added to a file", path};

    const ApplicationFor<QCoreApplication> application(invocation);
    TerminalProgress terminal;
    const Fetched fetched =
        fetchGames({*account, path, indexFolder(), chosenEncoding(invocation)}, terminal.progress());
    terminal.clearLine();
    if (!fetched.error || fetched.added > 0)
        printLine(fetched.summary().toStdString());
    if (fetched.error)
        throw Failure{fetched.error->kind == FetchError::Kind::File ? Exit::BadUsage : Exit::BadInput,
                      fetched.error->message};
    return fetched.faulty > 0 ? Exit::BadInput : Exit::Fine;
}

} // namespace

Command fetchCommand() {
    return {"fetch",
            "lichess|chess.com NAME FILE",
            "Add that player's finished games that the file lacks.",
            {},
            runFetch};
}

} // namespace sightline::cli
