#pragma once

class QWidget;

namespace sightline {

/// What Tab or Shift+Tab does within a page or dialog, for its focusNextPrevChild(). Qt itself would stop at
/// a widget that passes its focus on, and so jump over all that lies before the receiver.
bool passFocusWithin(QWidget& whole, bool next);

} // namespace sightline
