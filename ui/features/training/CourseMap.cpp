#include "ui/features/training/CourseMap.h"

#include "chess/notation/Phrase.h"
#include "data/text/QtText.h"
#include "ui/art/Icons.h"
#include "ui/features/training/StageButton.h"
#include "ui/kit/Sections.h"
#include "ui/kit/Widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace sightline {
namespace {

/// The longest chapter's stages.
constexpr int mapColumns = 8;
/// The mini-games need no more than the first two teach.
constexpr std::size_t chaptersBeforeGames = 2;

} // namespace

CourseMap::CourseMap(PieceSet& art, bool simple, QWidget* parent) : ListPage(tr("Learn"), parent) {
    mistakes_ = pushButton(this, tr("Practise my mistakes"), "reset", [this] { emit mistakesRequested(); });
    header().addWidget(mistakes_);
    if (!simple)
        header().addWidget(
            pushButton(this, tr("My progress"), "review", [this] { emit progressRequested(); }));
    addStarts();
    QVBoxLayout& column = *addScrollingColumn(body());
    const std::vector<std::string> all = chapters();
    for (std::size_t index = 0; index < all.size(); ++index) {
        if (index == chaptersBeforeGames)
            addMiniGames(column);
        addChapter(column, all[index], art);
    }
    column.addStretch();
    focusProxy()->setFocusPolicy(Qt::NoFocus); // Tab scrolls from stage to stage
    setFocusProxy(goOn_);
    setAccessibleDescription(tr("Click the big button to go on."));
}

void CourseMap::addStarts() {
    auto* row = new QHBoxLayout;
    row->setSpacing(look::margin);
    body().addLayout(row);
    const auto addStart = [&](const QString& heading, QLabel* text, QPushButton* button) {
        button->setMinimumHeight(2 * fontMetrics().height() + look::gap);
        auto* line = new QHBoxLayout;
        line->addWidget(text, 1);
        line->addWidget(button);
        addSection(*row, heading)->addLayout(line);
        row->setStretch(row->count() - 1, 1);
    };
    course_ = plainLabel(this);
    goOn_ = primaryButton(this, {}, "play", [this] { emit stageChosen(next_); });
    addStart(tr("Your course"), course_, goOn_);
    makeLarge(goOn_);
    today_ = plainLabel(this);
    addStart(tr("Today"), today_,
             pushButton(this, tr("Ten minutes"), "learn", [this] { emit todayRequested(); }));
}

void CourseMap::addChapter(QVBoxLayout& column, const std::string& chapter, PieceSet& art) {
    std::vector<const Stage*> own;
    for (const Stage& stage : stages())
        if (stage.chapter == chapter)
            own.push_back(&stage);

    auto* path = new QHBoxLayout;
    path->setSpacing(0);
    addSection(column, qt(translated(chapter)))->addLayout(path);
    for (const Stage* stage : own) {
        Qt::Edges joinedEdges;
        joinedEdges.setFlag(Qt::LeftEdge, stage != own.front());
        joinedEdges.setFlag(Qt::RightEdge, stage != own.back());
        auto* button = new StageButton(*stage, art, joinedEdges, this);
        connect(button, &StageButton::clicked, this, [this, stage] { emit stageChosen(stage); });
        path->addWidget(button, 1);
        buttons_.push_back(button);
    }
    if (path->count() < mapColumns)
        path->addStretch(mapColumns - path->count());
}

void CourseMap::addMiniGames(QVBoxLayout& column) {
    auto* table = new QGridLayout;
    table->setHorizontalSpacing(look::margin);
    table->setColumnStretch(1, 1);
    addSection(column, tr("Mini-games"))->addLayout(table);
    int row = 0;
    for (const MiniGame& game : miniGames()) {
        auto* picture = new QLabel;
        picture->setPixmap(pieceTile(game.icon).pixmap(2 * fontMetrics().height()));
        auto* texts = new QVBoxLayout;
        texts->setSpacing(0);
        texts->addWidget(styledLabel(this, game.title, look::Type::Label));
        texts->addWidget(mutedLabel(this, game.rules));
        const auto starter = [&](const QString& text, const char* iconName, MiniOpponent opponent) {
            QPushButton* button =
                pushButton(this, text, iconName, [this, game, opponent] { emit gameChosen(game, opponent); });
            button->setAccessibleDescription(game.title);
            return button;
        };
        table->addWidget(picture, row, 0);
        table->addLayout(texts, row, 1);
        table->addWidget(starter(tr("Against the machine"), "machine", MiniOpponent::Machine), row, 2);
        table->addWidget(starter(tr("With a friend"), "friend", MiniOpponent::Friend), row, 3);
        ++row;
    }
}

void CourseMap::showProgress(const Logbook& logbook, const DayPlan& today) {
    for (StageButton* button : buttons_)
        button->showProgress(logbook);

    next_ = logbook.nextStage();
    goOn_->setVisible(next_ != nullptr);
    const bool isNew = next_ == &stages().front() && logbook.stars(*next_) == 0;
    goOn_->setText(isNew ? tr("Start") : tr("Go on"));
    if (isNew)
        course_->setText(tr("New to chess? Start here. Or choose any stage below."));
    else if (next_ != nullptr)
        course_->setText(tr("Next: %1").arg(qt(translated(next_->title))));
    else
        course_->setText(tr("You have come to the end of the course."));

    mistakes_->setVisible(!today.cards.empty());
    setPrimary(mistakes_, next_ == nullptr);
    QStringList parts;
    if (!today.cards.empty())
        parts << tr("Your mistakes");
    if (!today.repeats.empty())
        parts << tr("Lessons to repeat");
    if (today.puzzles > 0)
        parts << tr("Puzzles");
    for (const Stage* stage : today.stages)
        parts << qt(translated(stage->title));
    today_->setText(parts.join(QStringLiteral(" · ")));
}

} // namespace sightline
