#include "data/famous/FamousPaths.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"

#include <algorithm>
#include <cassert>

namespace sightline {
namespace {

FamousPath pathOf(const char* id, const std::string& name, const std::string& purpose,
                  std::initializer_list<const char*> titles) {
    FamousPath path{QLatin1String(id), qt(name), qt(purpose)};
    for (const char* title : titles) {
        path.games.push_back(famousGameCalled(QLatin1String(title)));
        assert(path.games.back() != nullptr);
    }
    return path;
}

} // namespace

std::vector<FamousPath> famousPaths() {
    FamousPath all =
        pathOf("all", phrase("All games"), phrase("Four centuries of chess, each game with notes."), {});
    for (const FamousGame& game : famousGames())
        all.games.push_back(&game);
    return {
        all,
        pathOf(
            "start", phrase("Start here"), phrase("Short games with one clear idea, and a mate at the end."),
            {"The Opera Game", "Legal's Mate", "Greco's Queen Sacrifice", "Reti's Mate",
             "The Peruvian Immortal", "Rosanes-Anderssen 1863", "The Immortal Game", "The Evergreen Game"}),
        pathOf("king-hunts", phrase("King hunts"),
               phrase("A king is pulled out of its shelter and chased across the board."),
               {"Edward Lasker's King Hunt", "Petrov's Immortal", "The Polish Immortal",
                "Nimzowitsch-Tarrasch 1914", "The Immortal Draw", "Kotov's Queen Sacrifice",
                "Nezhmetdinov's Immortal", "Wei Yi's Immortal", "Kasparov's Immortal"}),
        pathOf("queens", phrase("Giving up the queen"),
               phrase("When the strongest piece is worth less than one good move."),
               {"Paulsen-Morphy 1857", "The Gold Coins Game", "Torre's Windmill", "Rubinstein's Immortal",
                "The Game of the Century", "Tal-Smyslov 1959", "Petrosian-Spassky 1966, Game 10",
                "Carlsen-Karjakin 2016, Tiebreak Game 4", "Ding Liren's Immortal"}),
        pathOf("quiet", phrase("Quiet wins"),
               phrase("Better squares, open files and patience, until nothing can move."),
               {"The Immortal Zugzwang Game", "Alekhine's Gun", "Lasker-Capablanca 1914",
                "Karpov-Unzicker 1974", "Short's King Walk", "Fischer-Spassky 1972, Game 6",
                "Karpov-Kasparov 1985, Game 16", "Sultan Khan-Capablanca 1930"}),
        pathOf("defence", phrase("Great defences"),
               phrase("How to stay calm when everything is aimed at your king."),
               {"Capablanca-Marshall 1918", "Geller-Euwe 1953", "The Immortal Losing Game",
                "Lasker-Napier 1904", "Anand-Carlsen 2013, Game 9", "Navara's King March"}),
        pathOf("endings", phrase("Endings"),
               phrase("Few pieces, an active king, and a pawn that wants to be a queen."),
               {"Capablanca-Tartakower 1924", "Rubinstein-Lasker 1909", "Fischer-Petrosian 1971, Game 7",
                "Shirov's Bishop Sacrifice", "Polgar-Kasparov 2002", "Kramnik-Leko 2004, Game 14",
                "Ding-Gukesh 2024, Game 14", "Spassky-Fischer 1972, Game 13"}),
        pathOf("machines", phrase("People against machines"),
               phrase("The matches in which a computer first beat the world champion."),
               {"Deep Blue-Kasparov 1996, Game 1", "Deep Blue-Kasparov 1997, Game 2",
                "Deep Blue-Kasparov 1997, Game 6"}),
    };
}

const FamousGame* nextUnread(const FamousPath& path, const QStringList& read, const FamousGame* current) {
    std::vector<const FamousGame*> order = path.games;
    std::rotate(order.begin(), std::ranges::find(order, current), order.end());
    const auto next = std::ranges::find_if(
        order, [&](const FamousGame* game) { return game != current && !read.contains(game->title); });
    return next == order.end() ? nullptr : *next;
}

} // namespace sightline
