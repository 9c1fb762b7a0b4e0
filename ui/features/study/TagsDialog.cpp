#include "ui/features/study/TagsDialog.h"

#include "library/QtText.h"
#include "notation/Text.h"
#include "record/PgnLimits.h"
#include "ui/kit/Widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QTableWidget>

namespace sightline {

TagsDialog::TagsDialog(const GameRecord& record, QWidget* parent)
    : QDialog(parent), result_(new QComboBox(this)), others_(new QTableWidget(0, 2, this)),
      problem_(headingLabel(this, {}, 1)) {
    setWindowTitle(tr("Players and Details"));
    auto* form = new QFormLayout(this);
    Tags rest = record.tags;
    const std::pair<const char*, QString> fields[] = {{"White", tr("&White")}, {"Black", tr("&Black")},
                                                      {"Event", tr("&Event")}, {"Site", tr("&Place")},
                                                      {"Date", tr("&Date")},   {"Round", tr("Ro&und")}};
    for (const auto& [name, label] : fields) {
        auto* edit = new QLineEdit(this);
        edit->setMaxLength(pgn_limits::tagBytes);
        edit->setText(qt(rest.value(name)));
        edit->setObjectName(name);
        form->addRow(label, edit);
        roster_.emplace_back(name, edit);
        rest.set(name, "");
    }
    findChild<QLineEdit*>("Date")->setPlaceholderText(tr("year.month.day"));
    roster_.front().second->setFocus();

    result_->addItems({tr("Unfinished"), tr("White wins"), tr("Black wins"), tr("Draw")});
    result_->setCurrentIndex(static_cast<int>(record.result));
    const GameTree& tree = record.tree;
    result_->setEnabled(tree.statusAt(tree.endOfLine(NodeId::Root)) != Status::Checkmate);
    form->addRow(tr("&Result"), result_);

    others_->setHorizontalHeaderLabels({tr("Other tag"), tr("Value")});
    others_->horizontalHeader()->setStretchLastSection(true);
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
    resize(26 * fontMetrics().height(), 25 * fontMetrics().height());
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
    for (const auto& [name, edit] : roster_)
        edited.set(name, edit->text().trimmed().toStdString());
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
        return tr("Write the date %1 with its year first, like 1851.06.21, or give only the year.")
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
