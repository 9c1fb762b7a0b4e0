#pragma once

#include "ui/kit/Settings.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;

namespace sightline {

class Prompts;

/// Every preference. A change applies at once.
class PreferencesDialog : public QDialog {
    Q_OBJECT

public:
    PreferencesDialog(Settings& settings, Prompts& prompts, QWidget* parent);

private:
    void buildLook(QFormLayout& form);
    void buildPlay(QFormLayout& form);
    /// `field` picks the preference out.
    template <class Field>
    void addChoice(QFormLayout& form, const char* name, const QString& label, const QStringList& texts,
                   Field field);
    template <class Field>
    void addTick(QFormLayout& form, const char* name, const QString& text, Field field);
    void listPieces();
    void choosePieces();

    Settings& settings_;
    Prompts& prompts_;
    QComboBox* pieces_ = nullptr;
    QLabel* problem_;
};

} // namespace sightline
