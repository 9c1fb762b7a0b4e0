#pragma once

#include <QStringList>

// The user's folders are the system's usual ones, or on any system those that the XDG variables name. They
// need not exist yet.
namespace sightline {

/// Players and their work.
QString dataFolder();
QString settingsFolder();
/// What can be made again.
QString cacheFolder();

/// Where installed engines are looked for, in order.
QStringList engineFolders();

/// What a program is called: its file's name, without the ending that Windows gives every program.
QString programNameOf(const QString& path);

/// A file's name without what some system forbids, and what would hide it or lead to another folder. Files
/// travel, so the rule is the same on every system.
QString portableFileName(QString name);

} // namespace sightline
