#pragma once

#include "engine/hosting/EngineCatalog.h"
#include "engine/hosting/EngineProcess.h"
#include "ui/kit/Prompts.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QScrollArea;

namespace sightline {

class EnginesPathField;

/// Lists, adds, removes and sets up engines. A change applies at once. The selected engine is started, to ask
/// for its options.
class EnginesDialog : public QDialog {
    Q_OBJECT

public:
    EnginesDialog(EngineCatalog& catalog, Prompts& prompts, QWidget* parent);

    void done(int result) override;

private:
    QPushButton* addButton(const QString& text, void (EnginesDialog::*act)());
    QWidget* buildDetails();

    void listEngines(const QString& selected);
    void addEngine();
    void removeEngine();
    void showEngine();
    void changeLaunch();
    void askEngine();
    void showIdentity(const EngineIdentity& identity);
    void showFailure(const EngineFailure& failure);
    void showNote(const QString& text);
    void changeOption(const EngineOption& option, const QString& value);
    void resetOptions();
    void showProblem();

    EngineCatalog& catalog_;
    Prompts& prompts_;
    EngineSpec spec_;
    std::unique_ptr<EngineProcess> engine_;

    QListWidget* list_;
    QLabel* problem_;
    QPushButton* remove_ = nullptr;
    QPushButton* reset_ = nullptr;
    QWidget* launch_ = nullptr;
    QLabel* name_ = nullptr;
    QLabel* program_ = nullptr;
    QComboBox* protocol_ = nullptr;
    QLineEdit* arguments_ = nullptr;
    EnginesPathField* folder_ = nullptr;
    QScrollArea* options_ = nullptr;
};

} // namespace sightline
