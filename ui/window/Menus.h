#pragma once

class QMenuBar;

namespace sightline {

class Actions;

/// Declares every action, with its words and keys, and puts it in its menu. A `simple` window shows only one
/// short menu.
void buildMenus(QMenuBar& bar, Actions& actions, bool simple);

} // namespace sightline
