#include "ui/features/network/NetworkPanel.h"

#include "play/net/Discovery.h"
#include "play/net/Host.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/HelpChooser.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace sightline {

NetworkPanel::NetworkPanel(SharedGame& shared, QWidget* parent)
    : QWidget(parent), shared_(shared), status_(plainLabel(this)),
      code_(styledLabel(this, {}, look::Type::Heading)), detail_(mutedLabel(this)),
      waiting_(styledLabel(this, {}, look::Type::Label)), talk_(plainLabel(this)),
      chat_(new QLineEdit(this)) {
    code_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    code_->setFocusPolicy(Qt::NoFocus);
    chat_->setObjectName("chat");
    chat_->setPlaceholderText(tr("Say something"));
    chat_->setAccessibleName(chat_->placeholderText());
    chat_->setMaxLength(longestChat);
    talk_->setMaximumHeight(3 * fontMetrics().lineSpacing());
    talk_->setAlignment(Qt::AlignBottom);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(look::gap);
    column->addWidget(status_);
    column->addWidget(code_);
    column->addWidget(detail_);
    column->addWidget(waiting_);
    column->addWidget(talk_);
    column->addWidget(chat_);

    connect(chat_, &QLineEdit::returnPressed, this, [this] {
        if (!chat_->text().trimmed().isEmpty())
            shared_.request({.kind = Event::Kind::Chat, .text = chat_->text()});
        chat_->clear();
        emit chatLeft();
    });
    connect(&shared, &SharedGame::happened, this, &NetworkPanel::refresh);
    connect(&shared, &SharedGame::contactChanged, this, &NetworkPanel::refresh);
    refresh();
}

QString NetworkPanel::friendsName() const {
    const Ledger& ledger = shared_.ledger();
    const QString name = ledger.hasStarted() ? ledger.terms().names[!shared_.seat()] : QString();
    return name.isEmpty() ? tr("Your friend") : name;
}

QString NetworkPanel::status() const {
    const Ledger& ledger = shared_.ledger();
    switch (shared_.contact()) {
    case SharedGame::Contact::Waiting:
        return shared_.seat() == Seat::Host
                   ? tr("Your friend chooses Game ▸ Join a Game, and types this code:")
                   : tr("Connecting…");
    case SharedGame::Contact::Lost:
        return tr("The connection is lost. The game goes on as soon as it is back.");
    case SharedGame::Contact::Ended:
        return ledger.leaver() ? tr("%1 has left.").arg(friendsName()) : tr("Not connected.");
    case SharedGame::Contact::Connected: break;
    }
    const auto& help = ledger.help()[!shared_.seat()];
    if (!help)
        return friendsName();
    return (help->threatMap ? tr("%1 · %2, with threats") : QStringLiteral("%1 · %2"))
        .arg(friendsName(), HelpChooser::nameOf(help->help));
}

QString NetworkPanel::talk() const {
    QStringList lines;
    const std::vector<Event>& events = shared_.ledger().events();
    for (auto event = events.rbegin(); event != events.rend() && lines.size() < 2; ++event)
        if (event->kind == Event::Kind::Chat)
            lines.prepend(QStringLiteral("%1: %2").arg(
                event->by == shared_.seat() ? tr("You") : friendsName(), event->text));
    return lines.join(u'\n');
}

void NetworkPanel::refresh() {
    const Ledger& ledger = shared_.ledger();
    const Seating& seating = shared_.seating();
    const bool connected = shared_.contact() == SharedGame::Contact::Connected;
    const bool inviting = shared_.contact() == SharedGame::Contact::Waiting && seating.seat == Seat::Host;
    QStringList addresses = inviting ? addressesOf(seating.address.isEmpty() ? QHostAddress(QHostAddress::Any)
                                                                             : QHostAddress(seating.address))
                                     : QStringList();
    for (QString& address : addresses)
        address += seating.port == usualGamePort ? QString() : u':' + QString::number(seating.port);

    status_->setText(status());
    code_->setText(inviting ? QString(seating.code).replace(u'-', u' ') : QString());
    detail_->setText(addresses.empty() ? QString() : tr("Address: %1").arg(addresses.join(", ")));
    const bool hasOffered = connected && ledger.offer() && ledger.offer()->by == shared_.seat();
    waiting_->setText(hasOffered ? tr("Waiting for an answer…") : QString());
    talk_->setText(talk());
    talk_->setToolTip(plainToolTip(talk_->text()));
    for (QLabel* label : {code_, detail_, waiting_, talk_})
        label->setVisible(!label->text().isEmpty());
    chat_->setVisible(connected);
}

} // namespace sightline
