#pragma once

#include <QKeySequence>

#include <thread>

namespace sightline {

/// Reads the system's font configuration on another core while Qt connects to the display.
[[nodiscard]] std::jthread warmUpFonts();

/// Adds the typefaces that come with the program, where the system has no package of them.
void addBundledFonts();

/// Lets a QGuiApplication that only draws pictures start with no display.
void prepareToDrawUnseen();

/// Whether the system's print dialog opens, and offers a file, on a computer that has no printer.
bool printDialogWorksWithoutPrinter();

/// The key, or another where the system keeps that one for itself.
QKeySequence freeOfSystemKeys(const QKeySequence& key);

} // namespace sightline
