#pragma once

#include "engine/hosting/EngineOption.h"
#include "engine/hosting/EngineSpec.h"
#include "ui/kit/Prompts.h"

#include <QWidget>

namespace sightline {

/// A form made from the options that an engine has described. Each field has its option's name as object
/// name.
class EnginesOptionForm : public QWidget {
    Q_OBJECT

public:
    EnginesOptionForm(const EngineOptions& options, const OptionValues& values, Prompts& prompts);

signals:
    void edited(const sightline::EngineOption& option, const QString& value);
    void pressed(const QString& name);

protected:
    bool eventFilter(QObject* field, QEvent* event) override;

private:
    QWidget* fieldFor(const EngineOption& option, const QString& value, Prompts& prompts);
};

} // namespace sightline
