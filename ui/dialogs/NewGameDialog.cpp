#include "ui/dialogs/NewGameDialog.h"

#include "play/GameStart.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace sightline {
namespace {

/// In the order of the list.
constexpr std::pair<GameStart, Color> starts[] = {
    {GameStart::Usual, Color::White},        {GameStart::Chess960, Color::White},
    {GameStart::WithoutQueen, Color::White}, {GameStart::WithoutQueen, Color::Black},
    {GameStart::WithoutRook, Color::White},  {GameStart::WithoutRook, Color::Black}};

} // namespace

NewGameDialog::NewGameDialog(QWidget* parent) : QDialog(parent), start_(new QComboBox(this)) {
    setWindowTitle(tr("New Game"));
    start_->setObjectName("start");
    start_->addItems({tr("The usual position"), tr("Chess960"), tr("White without the queen"),
                      tr("Black without the queen"), tr("White without a rook"), tr("Black without a rook")});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("Play"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Start from"), start_);
    form->addRow(buttons);
}

Position NewGameDialog::startingPosition() const {
    const auto [start, giver] = starts[start_->currentIndex()];
    return sightline::startingPosition(start, giver);
}

} // namespace sightline
