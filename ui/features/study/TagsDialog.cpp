#include "ui/features/study/TagsDialog.h"

#include "chess/notation/Text.h"
#include "chess/pgn/PgnLimits.h"
#include "data/text/QtText.h"
#include "play/match/Entry.h"
#include "ui/kit/Widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTableWidget>

namespace sightline {
namespace {

/// What is no date stays as it is, and is refused later. So does a date that PGN has already.
QString storedDate(const QString& typed) {
    return typed.contains(u'?') ? typed : dateAsTyped(typed, QDate::currentDate()).value_or(typed);
}

/// Tab goes through the cells, and out of the table at either end.
class TagTable final : public QTableWidget {
public:
    explicit TagTable(QWidget* parent) : QTableWidget(0, 2, parent) { setTabKeyNavigation(false); }

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override {
        const bool forward = hint == QAbstractItemDelegate::EditNextItem;
        const bool atEnd = forward && currentRow() + 1 == rowCount();
        const bool atStart =
            hint == QAbstractItemDelegate::EditPreviousItem && currentRow() == 0 && currentColumn() == 0;
        QTableWidget::closeEditor(editor, atEnd || atStart ? QAbstractItemDelegate::NoHint : hint);
        if (atEnd || atStart)
            focusNextPrevChild(forward);
    }
};

} // namespace

TagsDialog::TagsDialog(const GameRecord& record, const UsedNames& used, QWidget* parent)
    : QDialog(parent), result_(new QComboBox(this)), others_(new TagTable(this)),
      problem_(styledLabel(this, {}, look::Type::Label)) {
    setWindowTitle(tr("Players and Details"));
    auto* form = new QFormLayout(this);
    Tags rest = record.tags;
    const auto addPlayer = [&](const QString& label, const char* nameTag, const char* ratingTag) {
        QLineEdit* name = addField(nameTag, rest, used.people);
        QLineEdit* rating = addField(ratingTag, rest);
        rating->setPlaceholderText(tr("Rating"));
        rating->setAccessibleName(tr("Rating"));
        rating->setFixedWidth(5 * fontMetrics().height());
        auto* row = new QHBoxLayout;
        row->addWidget(name, 1);
        row->addWidget(rating);
        auto* caption = new QLabel(label, this);
        caption->setBuddy(name);
        form->addRow(caption, row);
    };
    addPlayer(tr("&White"), "White", "WhiteElo");
    addPlayer(tr("&Black"), "Black", "BlackElo");
    form->addRow(tr("&Event"), addField("Event", rest, used.events));
    form->addRow(tr("&Place"), addField("Site", rest, used.places));
    QLineEdit* date = addField("Date", rest);
    date->setPlaceholderText(tr("9 March 2024, or yesterday"));
    connect(date, &QLineEdit::editingFinished, this, [date] { date->setText(storedDate(date->text())); });
    form->addRow(tr("&Date"), date);
    form->addRow(tr("Ro&und"), addField("Round", rest));
    namedFields_.front().second->setFocus();

    result_->addItems({tr("Unfinished"), tr("White wins"), tr("Black wins"), tr("Draw")});
    result_->setCurrentIndex(static_cast<int>(record.result));
    const GameTree& tree = record.tree;
    result_->setEnabled(tree.statusAt(tree.endOfLine(NodeId::Root)) != Status::Checkmate);
    form->addRow(tr("&Result"), result_);

    others_->setHorizontalHeaderLabels({tr("Other tag"), tr("Value")});
    others_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    others_->verticalHeader()->hide();
    others_->setEditTriggers(QAbstractItemView::AllEditTriggers);
    for (const Tag& tag : rest.all())
        addRow(tag);
    addRow({});
    // There is always an empty row to add a tag in.
    connect(others_, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        if (item->row() + 1 == others_->rowCount() && !item->text().isEmpty())
            addRow({});
    });
    form->addRow(others_);
    form->addRow(problem_);
    problem_->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    connect(buttons, &QDialogButtonBox::accepted, this, &TagsDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &TagsDialog::reject);
    form->addRow(buttons);
    for (std::size_t index = 1; index < namedFields_.size(); ++index)
        setTabOrder(namedFields_[index - 1].second, namedFields_[index].second);
    setTabOrder(namedFields_.back().second, result_);
    setTabOrder(result_, others_);
    resize(26 * fontMetrics().height(), 25 * fontMetrics().height());
}

QLineEdit* TagsDialog::addField(const char* tag, Tags& rest, const QStringList& known) {
    auto* edit = new QLineEdit(this);
    edit->setObjectName(tag);
    edit->setMaxLength(pgn_limits::tagBytes);
    edit->setText(qt(rest.value(tag)));
    rest.set(tag, "");
    namedFields_.emplace_back(tag, edit);
    if (!known.empty()) {
        auto* completer = new QCompleter(known, edit);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        edit->setCompleter(completer);
    }
    return edit;
}

UsedNames TagsDialog::usedNames() const {
    const Tags edited = tags();
    return {{qt(edited.value("White")), qt(edited.value("Black"))},
            {qt(edited.value("Event"))},
            {qt(edited.value("Site"))}};
}

void TagsDialog::addRow(const Tag& tag) {
    const int row = others_->rowCount();
    others_->insertRow(row);
    others_->setItem(row, 0, new QTableWidgetItem(qt(tag.name)));
    others_->setItem(row, 1, new QTableWidgetItem(qt(tag.value)));
}

std::vector<Tag> TagsDialog::otherTags() const {
    std::vector<Tag> others;
    for (int row = 0; row < others_->rowCount(); ++row) {
        Tag tag{others_->item(row, 0)->text().trimmed().toStdString(),
                others_->item(row, 1)->text().toStdString()};
        if (!tag.name.empty() || !tag.value.empty())
            others.push_back(std::move(tag));
    }
    return others;
}

Tags TagsDialog::tags() const {
    Tags edited;
    for (const auto& [name, edit] : namedFields_)
        edited.set(name, edit->text().trimmed().toStdString());
    edited.set("Date", storedDate(qt(edited.value("Date"))).toStdString());
    for (Tag& tag : otherTags())
        edited.add(std::move(tag));
    return edited;
}

Result TagsDialog::gameResult() const {
    return static_cast<Result>(result_->currentIndex());
}

QString TagsDialog::firstProblem() const {
    static const QRegularExpression dateForm(R"(^[\d?]{4}\.(0[1-9]|1[0-2]|\?\?)\.([0-2]\d|3[01]|\?\?)$)");
    const Tags edited = tags();
    if (const std::string_view date = edited.value("Date");
        !date.empty() && !dateForm.match(qt(standardDate(date))).hasMatch())
        return tr("The date %1 is unclear. Write it like 21 June 1851 or 1851.06.21, or give only the year.")
            .arg(qt(inQuotes(date)));
    for (const Tag& tag : edited.all()) {
        const QString name = qt(inQuotes(tag.name));
        if (!isTagName(tag.name))
            return tr("%1 cannot be a tag's name: use letters, digits and _, and start with a letter.")
                .arg(name);
        if (isDerivedTag(tag.name))
            return tr("The tag %1 is written from the game itself.").arg(name);
        if (tag.name.size() + tag.value.size() > pgn_limits::tagBytes)
            return tr("The tag %1 is longer than the limit of %2 KB.")
                .arg(name)
                .arg(pgn_limits::tagBytes >> 10);
    }
    return {};
}

void TagsDialog::accept() {
    result_->setFocus(); // ends the editing of a cell
    problem_->setText(firstProblem());
    problem_->setVisible(!problem_->text().isEmpty());
    if (problem_->text().isEmpty())
        QDialog::accept();
}

} // namespace sightline
