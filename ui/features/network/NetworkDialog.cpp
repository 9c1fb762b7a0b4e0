#include "ui/features/network/NetworkDialog.h"

#include "play/net/Code.h"
#include "play/net/Host.h"
#include "ui/kit/Settings.h"
#include "ui/kit/Widgets.h"
#include "ui/sheet/ClockChooser.h"
#include "ui/sheet/HelpChooser.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTabWidget>
#include <QUrl>

namespace sightline {

std::optional<Seating> seatingAt(const QString& address) {
    const QUrl url("game://" + address.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.path().isEmpty() || url.port() == 0)
        return std::nullopt;
    return Seating{Seat::Guest, url.host(), static_cast<quint16>(url.port(usualGamePort))};
}

NetworkDialog::NetworkDialog(Seat seat, const QString& name, const Preferences& preferences, QString local,
                             QWidget* parent)
    : QDialog(parent), local_(std::move(local)), tabs_(new QTabWidget(this)),
      name_(new QLineEdit(name, this)), problem_(plainLabel(this)) {
    setWindowTitle(tr("A Friend on the Network"));
    name_->setObjectName("name");
    name_->setMaxLength(longestPlayerName);
    tabs_->addTab(buildHosting(preferences), tr("Host a game"));
    tabs_->addTab(buildJoining(), tr("Join a game"));
    tabs_->setCurrentIndex(static_cast<int>(seat));
    problem_->hide();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    go_ = buttons->addButton(QString(), QDialogButtonBox::AcceptRole);
    go_->setDefault(true);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    form->addRow(tr("Your &name"), name_);
    form->addRow(tabs_);
    form->addRow(problem_);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &NetworkDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tabs_, &QTabWidget::currentChanged, this, &NetworkDialog::showSeat);
    showSeat();
    (name_->text().isEmpty() || seat == Seat::Host ? name_ : code_)->setFocus();
}

QWidget* NetworkDialog::buildHosting(const Preferences& preferences) {
    auto* page = new QWidget(this);
    colour_ = new QComboBox(page);
    colour_->addItems({tr("White"), tr("Black"), tr("Random")});
    clock_ = new ClockChooser(parseTimeControls(preferences.newGame.clocks.toStdString()), page);
    help_ = new HelpChooser(page);
    auto* form = new QFormLayout(page);
    form->addRow(tr("You &play"), colour_);
    form->addRow(tr("&Clock"), clock_);
    form->addRow(tr("Help &allowed"), help_);
    form->addRow(mutedLabel(page, tr("You will get a code to read out to your friend.")));
    return page;
}

QWidget* NetworkDialog::buildJoining() {
    auto* page = new QWidget(this);
    games_ = new QListWidget(page);
    games_->setAccessibleName(tr("Games on this network"));
    games_->setFixedSize(24 * fontMetrics().height(), 4 * fontMetrics().height());
    address_ = new QLineEdit(page);
    address_->setObjectName("address");
    address_->setPlaceholderText(tr("Pick a game, or type its address"));
    code_ = new QLineEdit(page);
    code_->setObjectName("code");
    code_->setPlaceholderText(tr("The five words on your friend's screen"));
    connect(games_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr)
            address_->setText(item->data(Qt::UserRole).toString());
    });
    auto* form = new QFormLayout(page);
    form->addRow(games_);
    form->addRow(tr("&Address"), address_);
    form->addRow(tr("&Code"), code_);
    return page;
}

Seat NetworkDialog::seat() const {
    return static_cast<Seat>(tabs_->currentIndex());
}

void NetworkDialog::showSeat() {
    go_->setText(seat() == Seat::Host ? tr("&Host") : tr("&Join"));
    problem_->hide();
    finder_.reset();
    if (seat() == Seat::Host)
        return;
    finder_ = std::make_unique<GameFinder>(
        local_.isEmpty() ? QHostAddress(QHostAddress::AnyIPv4) : QHostAddress(local_), discoveryPort);
    connect(finder_.get(), &GameFinder::changed, this, &NetworkDialog::listGames);
    listGames();
}

void NetworkDialog::listGames() {
    games_->clear();
    for (const AnnouncedGame& game : finder_->games()) {
        const QString address = game.address + u':' + QString::number(game.port);
        auto* item = new QListWidgetItem(
            game.name.isEmpty() ? address : QStringLiteral("%1 (%2)").arg(game.name, game.address), games_);
        item->setData(Qt::UserRole, address);
        if (address_->text().isEmpty() || address_->text() == address)
            games_->setCurrentItem(item);
    }
    if (games_->count() == 0)
        (new QListWidgetItem(tr("Looking for games on this network…"), games_))->setFlags(Qt::NoItemFlags);
}

void NetworkDialog::accept() {
    const auto code = readCode(code_->text());
    if (seat() == Seat::Host || (code && seatingAt(address_->text())))
        return QDialog::accept();
    problem_->setText(seatingAt(address_->text())
                          ? code.error().message
                          : tr("Pick a game, or type an address such as 192.168.1.20."));
    problem_->show();
}

Seating NetworkDialog::seating() const {
    Seating chosen{Seat::Host, local_};
    if (seat() == Seat::Guest) {
        chosen = *seatingAt(address_->text());
        chosen.code = *readCode(code_->text());
    }
    chosen.name = plainLine(name_->text(), longestPlayerName);
    return chosen;
}

Terms NetworkDialog::terms() const {
    const int colour =
        colour_->currentIndex() < 2 ? colour_->currentIndex() : QRandomGenerator::global()->bounded(2);
    return {static_cast<Color>(colour), clock_->controls(), help_->help()};
}

} // namespace sightline
