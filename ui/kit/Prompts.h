#pragma once

#include <QStringList>

#include <optional>

class QDialog;
class QWidget;

namespace sightline {

/// Every question that stops the user goes through here, so that tests can answer them.
class Prompts {
public:
    virtual ~Prompts() = default;

    /// The index of the answer chosen; none for Cancel. The first answer is the default.
    virtual std::optional<int> ask(QWidget* parent, const QString& question, const QStringList& answers);
    /// Empty for Cancel.
    virtual QString fileToOpen(QWidget* parent, const QString& folder, const QString& filter);

    virtual QStringList filesToOpen(QWidget* parent, const QString& folder, const QString& filter);
    enum class Overwrite : std::uint8_t { Confirm, CallerAsks };
    /// A name typed without an ending gets that of `suggestion`.
    virtual QString fileToSave(QWidget* parent, const QString& suggestion, const QString& filter,
                               Overwrite overwrite);
    /// Whether the dialog was accepted.
    virtual bool run(QDialog& dialog);
};

} // namespace sightline
