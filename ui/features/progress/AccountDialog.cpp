#include "ui/features/progress/AccountDialog.h"

#include "ui/kit/Widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace sightline {

AccountDialog::AccountDialog(Site site, QWidget* parent)
    : QDialog(parent), site_(site), name_(new QLineEdit(this)) {
    setWindowTitle(tr("Your Games on %1").arg(nameOf(site)));
    name_->setFont(look::font(look::Type::Lead));
    name_->setMinimumWidth(16 * name_->fontMetrics().height());
    const QString promise = tr("Only this name is sent to %1. You need no password.").arg(nameOf(site));
    QLabel* note = mutedLabel(this, promise);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    QPushButton* fetch = buttons->button(QDialogButtonBox::Ok);
    fetch->setText(tr("Fetch"));
    fetch->setEnabled(false);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->setSpacing(look::margin);
    form->addRow(tr("&User name"), name_);
    form->addRow(note);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(name_, &QLineEdit::textChanged, this, [this, fetch, note, promise](const QString& typed) {
        fetch->setEnabled(account().has_value());
        note->setText(account() || typed.isEmpty() ? promise
                                                   : tr("A user name has only letters, digits, - and _."));
    });
}

std::optional<OnlineAccount> AccountDialog::account() const {
    return OnlineAccount::typed(site_, name_->text());
}

} // namespace sightline
