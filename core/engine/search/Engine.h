#pragma once

#include "data/platform/Parts.h"
#include "engine/search/Levels.h"
#include "engine/search/Searcher.h"
#include "engine/search/people/Person.h"

#include <random>
#include <string>
#include <thread>

namespace sightline::engine {

struct Settings {
    int level = levelCount;
    int hashMegabytes = 16;
    int threads = 1;
    int lineCount = 1;
    /// 0 gives different games each time.
    int seed = 0;
    bool ownBook = false;
    std::string bookFile = usualBookPath();
    /// Plays like a person of `rating`, whatever the level.
    bool limitStrength = false;
    int rating = 1500;
    int variety = people::fullVariety;

    /// The rating of the person that it plays like, if it does.
    std::optional<int> humanRating() const;
    bool isFullStrength() const { return level == levelCount && !limitStrength; }
};

/// Searches on threads of its own. Call it from one thread at a time, and never from a handler.
class Engine {
public:
    ~Engine() { stop(); }

    /// Takes effect with the next search.
    Settings settings;

    /// Stops any search, and forgets all that was learnt.
    void newGame();

    /// Stops any search, and starts this one. The handlers are called on the search's thread; `onDone` once.
    void start(const Request& request, ReportHandler onReport, ReportHandler onDone);
    /// Returns once `onDone` has been called.
    void stop();
    void ponderHit();
    Progress progress() const { return control_ ? control_->progress() : Progress(); }

    /// Searches to the request's limits, and waits for the result.
    Report think(const Request& request);

private:
    void applySettings();
    void holdBack(Assignment& assignment, Limits& limits, bool mayUseBook);
    Report playLike(people::Person person, const Assignment& assignment, const ReportHandler& onReport);
    std::optional<Move> chooseFromBook(const Position& position);
    Report searchTogether(const Assignment& assignment, std::size_t threads, const ReportHandler& onReport);

    int tableMegabytes_ = 1;
    TranspositionTable table_{tableMegabytes_};
    std::vector<std::unique_ptr<History>> histories_;
    std::optional<int> seedInUse_;
    std::mt19937_64 random_;
    std::unique_ptr<SearchControl> control_;
    std::thread leader_;
};

} // namespace sightline::engine
