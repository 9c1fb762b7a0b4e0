#pragma once

class QLayout;
class QString;
class QVBoxLayout;
class QWidget;

// The parts from which pages of cards are built.
namespace sightline {

/// Fills the rest of `body` with a column that scrolls.
QVBoxLayout* addScrollingColumn(QVBoxLayout& body);

/// Adds a card with a heading, and returns the column inside it.
QVBoxLayout* addSection(QLayout& layout, const QString& heading);
QVBoxLayout* addSection(QLayout& layout, QWidget* heading);

/// Deletes all that a layout holds. The widgets go later, since one of them may be why.
void clearLayout(QLayout& layout);

} // namespace sightline
