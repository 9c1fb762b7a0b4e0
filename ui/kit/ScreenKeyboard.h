#pragma once

class QWidget;

namespace sightline {

/// For a text field that has the focus unasked: no on-screen keyboard comes up for it until the user clicks
/// or taps it. A real keyboard types into it as ever.
void holdBackScreenKeyboard(QWidget& field);

} // namespace sightline
