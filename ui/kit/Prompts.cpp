#include "ui/kit/Prompts.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace sightline {

std::optional<int> Prompts::ask(QWidget* parent, const QString& question, const QStringList& answers) {
    QMessageBox box(QMessageBox::NoIcon, {}, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer,
                                 buttons.empty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
    box.setDefaultButton(buttons.front());
    box.exec();
    const auto chosen = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

QString Prompts::fileToOpen(QWidget* parent, const QString& folder, const QString& filter) {
    return QFileDialog::getOpenFileName(parent, {}, folder, filter);
}

QStringList Prompts::filesToOpen(QWidget* parent, const QString& folder, const QString& filter) {
    return QFileDialog::getOpenFileNames(parent, {}, folder, filter);
}

QString Prompts::fileToSave(QWidget* parent, const QString& suggestion, const QString& filter,
                            Overwrite overwrite) {
    QFileDialog dialog(parent, {}, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    dialog.setOption(QFileDialog::DontConfirmOverwrite, overwrite == Overwrite::CallerAsks);
    return run(dialog) ? dialog.selectedFiles().value(0) : QString();
}

bool Prompts::run(QDialog& dialog) {
    return dialog.exec() == QDialog::Accepted;
}

} // namespace sightline
