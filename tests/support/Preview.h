#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTest>

namespace sightline::test {

/// For ScriptedPrompts::inDialog: waits until a preview shows a page, and has it saved.
inline void savePreviewAsPdf(QDialog& preview) {
    const auto isPicture = [](const QLabel* label) { return !label->pixmap().isNull(); };
    QTRY_VERIFY_WITH_TIMEOUT(std::ranges::any_of(preview.findChildren<QLabel*>(), isPicture), 30'000);
    for (QPushButton* button : preview.findChildren<QPushButton*>())
        if (button->text().startsWith("Save as PDF"))
            button->click();
}

} // namespace sightline::test
