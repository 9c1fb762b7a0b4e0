#pragma once

class QWidget;

namespace sightline {

/// What Tab or Shift+Tab does within a page or dialog, for its focusNextPrevChild(). It follows the layout.
/// Qt itself would follow the order in which the widgets were made, and stop at one that passes its focus on.
bool passFocusWithin(QWidget& whole, bool next);

} // namespace sightline
