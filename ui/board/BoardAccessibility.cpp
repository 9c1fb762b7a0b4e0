#include "ui/board/BoardAccessibility.h"

#include "chess/notation/Names.h"
#include "chess/sight/SquareWords.h"
#include "data/text/QtText.h"
#include "ui/board/BoardView.h"
#include "ui/kit/Voice.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QStackedWidget>
#include <QTimer>

namespace sightline {
namespace {

constexpr QLatin1String noticeName("spokenNotice");
constexpr const char* lastAnnouncement = "lastAnnouncement";

/// The squares are listed as they are read: from a8 to h1.
int placeOfSquare(Square square) {
    return square.index() ^ 56;
}

class AccessibleSquare final : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessibleSquare(BoardView* view, Square square) : view_(view), square_(square) {}

    Square square() const { return square_; }

    bool isValid() const override { return !view_.isNull(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view_); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? view_->nameOf(square_) : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QAccessible::Role role() const override { return QAccessible::Button; }
    QRect rect() const override {
        const QRect onView = view_->mapFromScene(view_->board().geometry().rectOf(square_)).boundingRect();
        return {view_->mapToGlobal(onView.topLeft()), onView.size()};
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = state.selectable = true;
        state.focused = view_->board().cursor() == square_;
        state.selected = view_->board().state().selected == square_;
        state.invisible = !view_->isVisible();
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }
    void doAction(const QString& name) override {
        name == pressAction() ? view_->board().click(square_) : view_->showCursor(square_);
    }

private:
    QPointer<BoardView> view_;
    Square square_;
};

class AccessibleBoard final : public QAccessibleWidget {
public:
    explicit AccessibleBoard(BoardView* view) : QAccessibleWidget(view, QAccessible::Grouping) {
        for (const Square square : Bitboard::all())
            squares_[static_cast<std::size_t>(placeOfSquare(square))] =
                QAccessible::registerAccessibleInterface(new AccessibleSquare(view, square));
    }
    ~AccessibleBoard() override {
        for (const QAccessible::Id id : squares_)
            if (QAccessible::accessibleInterface(id) != nullptr)
                QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(AccessibleBoard)

    int childCount() const override { return static_cast<int>(squares_.size()); }
    QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount()
                   ? QAccessible::accessibleInterface(squares_[static_cast<std::size_t>(index)])
                   : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* square = dynamic_cast<const AccessibleSquare*>(child);
        return square == nullptr ? -1 : placeOfSquare(square->square());
    }
    QAccessibleInterface* focusChild() const override {
        const auto cursor = static_cast<BoardView*>(widget())->board().cursor();
        return cursor ? child(placeOfSquare(*cursor)) : nullptr;
    }

private:
    std::array<QAccessible::Id, 64> squares_{};
};

QString namesOfSquares(Bitboard squares) {
    QStringList names;
    for (const Square square : squares)
        names << qt(square.name());
    return names.join(QStringLiteral(", "));
}

} // namespace

void installBoardAccessibility() {
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        if (object->objectName() == noticeName)
            return new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification);
        if (auto* stack = qobject_cast<QStackedWidget*>(object)) // or each page is called a "layered pane"
            return new QAccessibleWidget(stack);
        auto* view = qobject_cast<BoardView*>(object);
        return view == nullptr ? nullptr : new AccessibleBoard(view);
    });
}

void announceCursor(BoardView& view, Square square) {
    if (!QAccessible::isActive())
        return;
    QAccessibleEvent event(QAccessible::queryAccessibleInterface(&view)->child(placeOfSquare(square)),
                           QAccessible::Focus);
    QAccessible::updateAccessibility(&event);
}

QString piecesInWords(const Placement& pieces) {
    if (pieces == Position::initial().placement())
        return BoardView::tr("The starting position");
    QStringList sides;
    for (const Color side : bothColors) {
        QStringList kinds;
        for (const PieceType type : allPieceTypes) {
            Bitboard squares;
            for (const Square square : Bitboard::all())
                if (pieces[square] == Piece(side, type))
                    squares |= square;
            if (squares)
                kinds.prepend(qt(nameOf(type)) + u' ' + namesOfSquares(squares));
        }
        if (!kinds.isEmpty())
            sides << qt(nameOf(side)) + QStringLiteral(": ") + kinds.join(QStringLiteral("; ")) + u'.';
    }
    return sides.join(u' ');
}

QString stepInWords(const Placement& before, Move move) {
    return BoardView::tr("%1 from %2 to %3")
        .arg(qt(nameOf(before[move.from()].type())), qt(move.from().name()), qt(move.destination().name()));
}

QString selectionInWords(const BoardViewState& board) {
    if (!board.selected)
        return {};
    const QString piece = qt(squareInWords(board.pieces, *board.selected));
    return board.sight.legal ? BoardView::tr("Picked up: %1. It can go to %2.")
                                   .arg(piece, namesOfSquares(board.sight.legal))
                             : BoardView::tr("Picked up: %1.").arg(piece);
}

QString marksInWords(const std::vector<Mark>& marks, Bitboard stars) {
    QStringList sentences;
    if (stars)
        sentences << BoardView::tr("Stars: %1.").arg(namesOfSquares(stars));
    Bitboard circles;
    for (const Mark& mark : marks) {
        if (mark.isCircle())
            circles |= mark.from;
        else
            sentences << BoardView::tr("Arrow: %1 to %2.").arg(qt(mark.from.name()), qt(mark.to.name()));
    }
    if (circles)
        sentences << BoardView::tr("Circles: %1.").arg(namesOfSquares(circles));
    return sentences.join(u' ');
}

void announce(QWidget& source, const QString& text) {
    // The source itself may be about to appear, but a page behind another is silent.
    if (source.isWindow() || source.parentWidget()->isVisibleTo(source.window()))
        Voice::shared().say(text);
    tellScreenReader(source, text);
    if (!text.isEmpty())
        source.window()->setProperty(lastAnnouncement, text);
}

void repeatForScreenReader(QWidget& source) {
    tellScreenReader(source, source.window()->property(lastAnnouncement).toString());
}

void tellScreenReader(QWidget& source, const QString& text) {
    if (!QAccessible::isActive() || text.isEmpty())
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(&source, text);
    QAccessible::updateAccessibility(&event);
#else
    // Without announcements, what a screen reader speaks unasked is a notification that appears. It asks for
    // the words later, so each event has a notification of its own, which stays for a while.
    constexpr std::chrono::seconds longestDelayOfReader{30};
    for (QWidget* pending : source.window()->findChildren<QWidget*>(noticeName, Qt::FindDirectChildrenOnly)) {
        if (!pending->isHidden())
            continue;
        if (!pending->accessibleName().contains(text))
            pending->setAccessibleName(pending->accessibleName() + u'\n' + text);
        return;
    }
    auto* notice = new QWidget(source.window());
    notice->setObjectName(noticeName);
    notice->setFixedSize(1, 1);
    notice->setAccessibleName(text);
    notice->hide();
    QMetaObject::invokeMethod(notice, &QWidget::show, Qt::QueuedConnection);
    QTimer::singleShot(longestDelayOfReader, notice, &QObject::deleteLater);
#endif
}

} // namespace sightline
