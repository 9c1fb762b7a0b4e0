#include "ui/pages/MatchPage.h"

namespace sightline {

MatchPage::MatchPage(const Settings& settings, PieceSet& art, QWidget* parent)
    : BoardPage(parent), match_(new Match(this)), area_(new BoardArea(*match_, settings, art, this)),
      field_(new MoveField(this)) {
    setBoard(area_, area_->footerHeight());
    setFocusProxy(field_);
    area_->view().setFocusProxy(field_);
    connect(field_, &MoveField::entered, &area_->input(), &MoveInput::type);
    connect(field_, &MoveField::escaped, &area_->input(), &MoveInput::cancel);
}

} // namespace sightline
