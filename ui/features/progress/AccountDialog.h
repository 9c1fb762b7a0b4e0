#pragma once

#include "data/online/Site.h"

#include <QDialog>

class QLineEdit;

namespace sightline {

/// Asks for a user name on one site, and says what is sent.
class AccountDialog : public QDialog {
    Q_OBJECT

public:
    AccountDialog(Site site, QWidget* parent);

    /// There is one once the dialog has been accepted.
    std::optional<OnlineAccount> account() const;

private:
    Site site_;
    QLineEdit* name_;
};

} // namespace sightline
