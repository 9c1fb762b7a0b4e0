#pragma once

class QMenuBar;

namespace sightline {

class Actions;

/// Declares every action, with its words and keys, and puts it in its menu.
void buildMenus(QMenuBar& bar, Actions& actions);

} // namespace sightline
