#include "ui/window/Menus.h"

#include "ui/shell/Actions.h"

#include <QCoreApplication>
#include <QMenuBar>

namespace sightline {

namespace {

/// The keys that are the same everywhere, and then those that this desktop has for the same thing.
QList<QKeySequence> withStandardKeys(QKeySequence::StandardKey meaning, QList<QKeySequence> keys) {
    for (const QKeySequence& key : QKeySequence::keyBindings(meaning))
        if (!keys.contains(key))
            keys << key;
    return keys;
}

class MenuTable {
    Q_DECLARE_TR_FUNCTIONS(MenuTable)

public:
    MenuTable(QMenuBar& bar, Actions& actions, bool simple) : actions_(actions) {
        file(bar.addMenu(tr("&File")));
        edit(bar.addMenu(tr("&Edit")));
        game(bar.addMenu(tr("&Game")));
        go(bar.addMenu(tr("G&o")));
        view(bar.addMenu(tr("&View")));
        help(bar.addMenu(tr("&Help")));
        QMenu* unseen = bar.addMenu(tr("Moves and tabs"));
        unseen->menuAction()->setVisible(false);
        withButtons(unseen);
        if (simple)
            shorten(bar);
    }

private:
    static constexpr auto ctrl = Qt::CTRL;
    static constexpr auto ctrlShift = Qt::CTRL | Qt::SHIFT;

    void add(QMenu* menu, const ActionSpec& spec) { menu->addAction(actions_.declare(spec)); }
    void addStep(QMenu* menu, ActionSpec spec) {
        spec.scope = ActionSpec::Scope::MoveField;
        add(menu, spec);
    }
    void addGlyph(QMenu* menu, ActionId id, const QString& meaning) {
        const QString sign = id.name().remove(QStringLiteral("glyph"));
        add(menu, {id, meaning + u'\t' + sign, {}, nullptr, sign});
    }
    QMenu* submenu(QMenu* menu, ActionId id, const QString& title) {
        QMenu* added = menu->addMenu(title);
        actions_.declare(id, added);
        return added;
    }

    /// The long menus stay, unseen, for the list of keys.
    void shorten(QMenuBar& bar) {
        for (QAction* title : bar.actions())
            title->setVisible(false);
        QMenu* menu = bar.addMenu(tr("&Menu"));
        menu->setObjectName("short");
        const auto addGroup = [&](std::initializer_list<ActionId> ids) {
            menu->addSeparator();
            for (const ActionId id : ids)
                menu->addAction(actions_[id]);
        };
        menu->addMenu(&actions_.menu("players"));
        addGroup({"open", "resign", "flip"});
        addGroup({"voice", "everything", "preferences"});
        addGroup({"manual", "quit"});
    }

    void file(QMenu* menu) {
        add(menu, {"new", tr("&New Game…"), {QKeySequence::New}, "new", tr("New")});
        add(menu, {"enterGame", tr("Enter a Ga&me")});
        add(menu, {"setUp", tr("Set &Up a Position")});
        add(menu, {"newStudy", tr("New Stud&y or Homework…")});
        add(menu, {"open", tr("&Open…"), {QKeySequence::Open}, "open", tr("Open")});
        submenu(menu, "recent", tr("Open &Recent"));
        submenu(menu, "encodings", tr("Reopen with Encod&ing"));
        menu->addSeparator();
        add(menu, {"save", tr("&Save"), {QKeySequence::Save}, "save"});
        add(menu, {"saveAs", tr("Save &As…"), {ctrlShift | Qt::Key_S}});
        submenu(menu, "addToStudy", tr("Add to a Study or &Homework"));
        submenu(menu, "replacedFiles", tr("Restore a Replace&d File"));
        add(menu, {"backUp", tr("&Back Up…")});
        add(menu, {"restoreBackup", tr("Restore a Bac&kup…")});
        menu->addSeparator();
        add(menu, {"print", tr("&Print a Handout…"), {QKeySequence::Print}});
        add(menu, {"worksheet", tr("&Worksheet…")});
        QMenu* exports = menu->addMenu(tr("&Export"));
        add(exports, {"saveAlone", tr("&Only This Game as PGN…")});
        add(exports, {"exportPng", tr("Position as &PNG…")});
        add(exports, {"exportSvg", tr("Position as &SVG…")});
        add(exports, {"exportGif", tr("Game as Animated &GIF…")});
        menu->addSeparator();
        add(menu, {"closeTab", tr("&Close Tab"), withStandardKeys(QKeySequence::Close, {ctrl | Qt::Key_W})});
        add(menu, {"reopenTab", tr("Reopen Closed &Tab"), {ctrlShift | Qt::Key_T}});
        add(menu, {"quit", tr("&Quit"), withStandardKeys(QKeySequence::Quit, {ctrl | Qt::Key_Q})});
    }

    void edit(QMenu* menu) {
        add(menu, {"undo", tr("&Undo"), withStandardKeys(QKeySequence::Undo, {ctrl | Qt::Key_Z}), "undo"});
        add(menu, {"redo", tr("&Redo"),
                   withStandardKeys(QKeySequence::Redo, {ctrlShift | Qt::Key_Z, ctrl | Qt::Key_Y}), "redo"});
        menu->addSeparator();
        add(menu, {"copyGame", tr("&Copy Game as PGN"), {QKeySequence::Copy}});
        add(menu, {"copyPosition", tr("Copy Position as &FEN"), {ctrlShift | Qt::Key_C}});
        add(menu, {"copySheet", tr("Copy Move &Sheet")});
        add(menu, {"paste", tr("&Paste Game, Position or Moves"), {QKeySequence::Paste}});
        add(menu, {"findGames", tr("Find Games in the Fi&le"), {ctrl | Qt::Key_L}});
        menu->addSeparator();
        thisMove(submenu(menu, "thisMove", tr("This &Move")));
        add(menu, {"tags", tr("Players and De&tails…"), {ctrl | Qt::Key_I}, "friend", tr("Details")});
        menu->addSeparator();
        add(menu, {"engines", tr("E&ngines…")});
        add(menu, {"preferences", tr("Pr&eferences…"), {ctrl | Qt::Key_Comma}});
    }

    /// Also the move sheet's context menu.
    void thisMove(QMenu* menu) {
        QMenu* move = menu->addMenu(tr("Judge the &Move"));
        addGlyph(move, "glyph!!", tr("Brilliant"));
        addGlyph(move, "glyph!", tr("Good"));
        addGlyph(move, "glyph!?", tr("Interesting"));
        addGlyph(move, "glyph?!", tr("Dubious"));
        addGlyph(move, "glyph?", tr("Mistake"));
        addGlyph(move, "glyph??", tr("Blunder"));
        QMenu* position = menu->addMenu(tr("Judge the P&osition"));
        addGlyph(position, "glyph+−", tr("White is winning"));
        addGlyph(position, "glyph±", tr("White is better"));
        addGlyph(position, "glyph⩲", tr("White is slightly better"));
        addGlyph(position, "glyph=", tr("Equal"));
        addGlyph(position, "glyph∞", tr("Unclear"));
        addGlyph(position, "glyph⩱", tr("Black is slightly better"));
        addGlyph(position, "glyph∓", tr("Black is better"));
        addGlyph(position, "glyph−+", tr("Black is winning"));
        add(menu, {"clearMarks", tr("&Clear Arrows and Circles")});
        add(menu, {"diagramHere", tr("Dia&gram Here"), {ctrl | Qt::Key_D}});
        menu->addSeparator();
        add(menu, {"replaceMove", tr("Replace &This Move")});
        add(menu, {"promote", tr("&Promote Variation"), {ctrl | Qt::Key_Up}});
        add(menu, {"moveVariationUp", tr("Move Variation &Up"), {ctrlShift | Qt::Key_Up}});
        add(menu, {"moveVariationDown", tr("Move Variation Do&wn"), {ctrlShift | Qt::Key_Down}});
        add(menu, {"deleteVariation", tr("Delete &Variation")});
        add(menu, {"deleteFromHere", tr("&Delete from This Move")});
        add(menu, {"restoreDeleted", tr("&Restore Deleted Moves")});
    }

    void game(QMenu* menu) {
        submenu(menu, "players", tr("P&layer"));
        menu->addSeparator();
        add(menu, {"hint", tr("&Hint"), {ctrl | Qt::Key_H}, "hint"});
        add(menu, {"explain", tr("Wh&y This Move?"), {ctrl | Qt::Key_J}, "why", tr("Why?")});
        add(menu, {"removeReview", tr("Remove the Re&view")});
        add(menu, {"resign", tr("&Resign…"), {}, "resign"});
        add(menu, {"offerDraw", tr("Offer a &Draw…"), {}, "draw"});
        add(menu, {"claimDraw", tr("&Claim a Draw")});
        add(menu, {"rematch", tr("R&ematch")});
        menu->addSeparator();
        add(menu, {"moveNow", tr("&Move Now"), {ctrl | Qt::Key_Period}});
        add(menu, {"swapSides", tr("S&wap Sides")});
        add(menu, {"pause", tr("&Pause"), {}, "pause"});
        add(menu, {"liveCoach", tr("Stop Me at a Bl&under")});
        menu->addSeparator();
        add(menu, {"playFromHere", tr("Play &from Here…"), {}, "machine"});
        add(menu, {"guess", tr("&Guess the Move"), {}, "famous", tr("Guess")});
        menu->addSeparator();
        add(menu, {"host", tr("H&ost a Game…")});
        add(menu, {"join", tr("&Join a Game…")});
    }

    void go(QMenu* menu) {
        add(menu, {"autoplay", tr("&Autoplay"), {ctrl | Qt::Key_Space}, "play"});
        submenu(menu, "pace", tr("Autoplay Spee&d"));
        menu->addSeparator();
        add(menu, {"play", tr("Pla&y"), {ctrl | Qt::Key_1}, "board", tr("Play")});
        add(menu, {"learn", tr("Lea&rn"), {ctrl | Qt::Key_2}, "learn", tr("Learn")});
        add(menu, {"puzzles", tr("Pu&zzles"), {ctrl | Qt::Key_3}, "puzzles", tr("Puzzles")});
        add(menu,
            {"famous", tr("&Famous Games"), {ctrl | Qt::Key_4, ctrl | Qt::Key_G}, "famous", tr("Famous")});
        add(menu, {"games", tr("My &Games"), {ctrl | Qt::Key_5}, "games", tr("Games")});
        add(menu, {"treasures", tr("Treas&ures"), {ctrl | Qt::Key_6}, "treasures", tr("Treasures")});
        add(menu, {"ladder", tr("T&he Ladder")});
        add(menu, {"progress", tr("&My Progress"), {ctrl | Qt::Key_7}, "review", tr("Progress")});
        add(menu, {"family", tr("The Fam&ily")});
    }

    void view(QMenu* menu) {
        add(menu, {"flip", tr("&Flip the Board"), {ctrl | Qt::Key_F}, "flip", tr("Flip")});
        add(menu, {"turnBoard", tr("T&urn to Whoever Is to Move")});
        add(menu, {"threatMap", tr("Show &Threats"), {ctrl | Qt::Key_T}, "threats", tr("Threats")});
        submenu(menu, "whiteHelp", tr("Help for &White"));
        submenu(menu, "blackHelp", tr("Help for &Black"));
        add(menu, {"boardCursor", tr("&Keyboard on the Board"), {Qt::Key_F6}});
        menu->addSeparator();
        add(menu, {"review", tr("&Review This Game"), {ctrl | Qt::Key_R}, "review", tr("Review")});
        add(menu, {"analysis", tr("&Analysis"), {ctrl | Qt::Key_E}, "analysis"});
        add(menu, {"explorer", tr("E&xplorer"), {ctrlShift | Qt::Key_E}, "search"});
        add(menu, {"repertoire", tr("Reperto&ire"), {}, "learn"});
        add(menu, {"probes", tr("Show &Probes"), {ctrl | Qt::Key_B}, "probes", tr("Probes")});
        add(menu, {"reading", tr("Readin&g"), {}, "famous"});
        add(menu, {"chapters", tr("&Chapters")});
        add(menu, {"notes", tr("Write &Notes"), {ctrl | Qt::Key_M}, "note", tr("Notes")});
        menu->addSeparator();
        add(menu, {"everything", tr("Show &Everything"), {}, "everything"});
        add(menu,
            {"fullScreen", tr("Full &Screen"), withStandardKeys(QKeySequence::FullScreen, {Qt::Key_F11})});
        add(menu, {"present", tr("Present on a Pro&jector"), {Qt::Key_F5}});
        add(menu, {"resetLayout", tr("Reset the &Layout")});
    }

    void help(QMenu* menu) {
        add(menu, {"manual", tr("&Manual"), {Qt::SHIFT | Qt::Key_F1}});
        add(menu, {"shortcuts", tr("&Keyboard Shortcuts"), {Qt::Key_F1}});
        menu->addSeparator();
        add(menu, {"voice", tr("Read Alou&d")});
        add(menu, {"repeat", tr("&Say It Again"), {Qt::Key_F2}, "voice"});
        menu->addSeparator();
        add(menu, {"about", tr("&About Sightline")});
    }

    /// These have a button wherever they can be used. Their menu is only for the list of keys.
    void withButtons(QMenu* menu) {
        addStep(menu, {"first", tr("To the Start"), {Qt::Key_Home}, "first"});
        addStep(menu, {"previous", tr("Previous Move"), {Qt::Key_Left, Qt::Key_PageUp}, "previous"});
        addStep(menu, {"next", tr("Next Move"), {Qt::Key_Right, Qt::Key_PageDown}, "next"});
        addStep(menu, {"last", tr("To the End"), {Qt::Key_End}, "last"});
        addStep(menu, {"variationAbove", tr("Variation Above"), {Qt::Key_Up}});
        addStep(menu, {"variationBelow", tr("Variation Below"), {Qt::Key_Down}});
        add(menu, {"nextTab", tr("Next Tab"), {ctrl | Qt::Key_Tab, ctrl | Qt::Key_PageDown}});
        add(menu, {"previousTab", tr("Previous Tab"), {ctrlShift | Qt::Key_Tab, ctrl | Qt::Key_PageUp}});
        add(menu, {"today", tr("Ten minutes")});
        add(menu, {"practise", tr("Practise my mistakes")});
        add(menu, {"getVoice", tr("Get a Voice"), {}, "silent"});
    }

    Actions& actions_;
};

} // namespace

void buildMenus(QMenuBar& bar, Actions& actions, bool simple) {
    const MenuTable table(bar, actions, simple);
}

} // namespace sightline
