#include "ui/features/progress/FindingCards.h"

#include "chess/notation/Phrase.h"
#include "data/text/Counts.h"
#include "data/text/QtText.h"
#include "ui/kit/Sections.h"
#include "ui/kit/TallyBar.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {
namespace {

/// Beyond the first few, only causes that recur.
constexpr std::size_t leastCausesShown = 4;
constexpr std::size_t mostCausesShown = 12;
constexpr std::size_t mostExitsShown = 5;

/// A card whose rows have a name, a wide middle, a verdict and buttons.
class FindingTable {
    Q_DECLARE_TR_FUNCTIONS(FindingTable)

public:
    FindingTable(QVBoxLayout& column, const QString& heading, const QString& note) : grid_(new QGridLayout) {
        QVBoxLayout* section = addSection(column, heading);
        if (!note.isEmpty())
            section->addWidget(mutedLabel(nullptr, note));
        section->addLayout(grid_);
        grid_->setHorizontalSpacing(look::margin);
        grid_->setColumnStretch(1, 1);
    }

    void addRow(const QString& name, QWidget* middle, const Standing* standing = nullptr) {
        name_ = name;
        row_ = grid_->rowCount();
        nextButton_ = 3;
        QLabel* label = styledLabel(nullptr, name, look::Type::Label);
        label->setWordWrap(false);
        grid_->addWidget(label, row_, 0);
        grid_->addWidget(middle, row_, 1);
        if (standing != nullptr)
            grid_->addLayout(verdictsOn(*standing), row_, 2, Qt::AlignVCenter);
    }

    void addButton(const QString& text, const char* iconName, const std::function<void()>& run) {
        QPushButton* button = pushButton(grid_->parentWidget(), text, iconName, run);
        button->setAccessibleDescription(name_);
        grid_->addWidget(button, row_, nextButton_++);
    }

    void addButtons(const MistakeSet& set, const MistakeButtons& buttons) {
        addButton(tr("Positions"), "board", [set, show = buttons.show] { show(set); });
        addButton(tr("Practise"), "learn", [set, practise = buttons.practise] { practise(set); });
    }

private:
    static QLayout* verdictsOn(const Standing& standing) {
        auto* lines = new QVBoxLayout;
        lines->setSpacing(0);
        const auto say = [lines](Standing::Verdict verdict, const QString& better, const QString& worse) {
            const bool isBetter = verdict == Standing::Verdict::Better;
            if (!isBetter && verdict != Standing::Verdict::Worse)
                return;
            QLabel* label = styledLabel(nullptr, isBetter ? better : worse, look::Type::Label);
            QPalette inks = label->palette();
            inks.setColor(QPalette::WindowText, isBetter ? look::colours().good : look::colours().bad);
            label->setPalette(inks);
            label->setWordWrap(false);
            lines->addWidget(label);
        };
        say(standing.amongPeers, tr("Less than usual"), tr("More than usual"));
        say(standing.lately, tr("Getting rarer"), tr("Getting commoner"));
        return lines;
    }

    QGridLayout* grid_;
    QString name_;
    int row_ = 0;
    int nextButton_ = 0;
};

struct CauseRow {
    MistakeSet set;
    int mistakes = 0;
    /// Whether it is one cause, which came up in several games.
    bool recurs = false;
};

/// A cause has a row if it is among the commonest, or is commoner than is usual. The last row has the rest.
std::vector<CauseRow> causeRowsOf(const SeasonSummary& summary) {
    const std::vector<Standing> weaknesses = weaknessesAmong(summary.standings);
    std::vector<CauseRow> rows;
    CauseRow rest{{qt(headingOf(Motif::None))}};
    for (const Recurrence& kind : summary.mistakes) {
        const Topic topic = Topic::of(kind.motif);
        const bool isCommon = rows.size() < (kind.games > 1 ? mostCausesShown : leastCausesShown);
        const bool isWeakness = std::ranges::count(weaknesses, topic, &Standing::topic) > 0;
        if (kind.motif != Motif::None && (isCommon || isWeakness)) {
            rows.push_back({{qt(topic.heading()), {topic}}, kind.mistakes, kind.games > 1});
        } else {
            rest.set.topics.push_back(topic);
            rest.mistakes += kind.mistakes;
        }
    }
    if (rest.mistakes > 0)
        rows.push_back(rest);
    return rows;
}

} // namespace

void addMistakesCard(QVBoxLayout& column, const SeasonSummary& summary, const MistakeButtons& buttons) {
    const std::vector<CauseRow> rows = causeRowsOf(summary);
    if (rows.empty())
        return;
    int total = 0;
    for (const CauseRow& row : rows)
        total += row.mistakes;
    const int most = rows.front().mistakes;
    const int games = summary.whole.accuracy.games();
    FindingTable table(column, FindingTable::tr("Your mistakes"),
                       FindingTable::tr("%1 in %2").arg(QLocale().toString(total), gamesInWords(games)));
    for (const CauseRow& row : rows) {
        const QString count = QString::number(row.mistakes);
        const bool isRest = row.set.title == qt(headingOf(Motif::None));
        QWidget* middle = !row.recurs
                              ? static_cast<QWidget*>(plainLabel(nullptr, count))
                              : new TallyBar({{row.mistakes, barColour(look::colours().accent, 0.3F)}},
                                             qreal{1} * row.mistakes / most, count);
        const auto standing = std::ranges::find(summary.standings, row.set.topics.front(), &Standing::topic);
        table.addRow(row.set.title, middle,
                     isRest || standing == summary.standings.end() ? nullptr : &*standing);
        table.addButtons(row.set, buttons);
    }
}

void addHabitsCard(QVBoxLayout& column, const SeasonSummary& summary, const MistakeButtons& buttons) {
    std::vector<Standing> shown = summary.standings;
    std::erase_if(shown, [](const Standing& each) {
        return each.topic.kind == Topic::Kind::Cause || each.games < Standing::leastGames;
    });
    const QString note =
        shown.empty()
            ? FindingTable::tr(
                  "With %1 reviewed, you will see here how you compare with people of your rating.")
                  .arg(gamesInWords(Standing::leastGames))
            : FindingTable::tr("From your latest games. Only what chance cannot explain is marked.");
    FindingTable table(column, FindingTable::tr("What the coach sees"), note);
    for (const Standing& standing : shown) {
        const QString heading = qt(standing.topic.heading());
        table.addRow(heading, plainLabel(nullptr, qt(standing.evidence())), &standing);
        if (standing.mistakes > 0)
            table.addButton(
                FindingTable::tr("Positions"), "board",
                [set = MistakeSet{heading, {standing.topic}}, show = buttons.show] { show(set); });
    }
    for (const QString& remark : remarksOn(summary))
        table.addRow(FindingTable::tr("Results"), plainLabel(nullptr, remark));
}

void addRepertoireCard(QVBoxLayout& column, const RepertoireUse& use,
                       const std::function<void(const RepertoireUse::Exit&)>& open) {
    if (use.exits.empty())
        return;
    FindingTable table(column, FindingTable::tr("Where your repertoire was left"),
                       FindingTable::tr("In your last %1").arg(gamesInWords(use.games)));
    for (const RepertoireUse::Exit& way :
         std::span(use.exits).first(std::min(use.exits.size(), mostExitsShown))) {
        table.addRow(gamesInWords(way.games), plainLabel(nullptr, way.text));
        table.addButton(FindingTable::tr("Show me"), "board", [way, open] { open(way); });
    }
}

} // namespace sightline
