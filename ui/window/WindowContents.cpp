#include "ui/window/WindowContents.h"

#include "play/document/DocumentManager.h"
#include "ui/kit/Look.h"
#include "ui/kit/TabOrder.h"
#include "ui/kit/TaskBar.h"
#include "ui/shell/Tabs.h"
#include "ui/window/Features.h"
#include "ui/window/Menus.h"
#include "ui/window/Rail.h"
#include "ui/window/SharedClocks.h"
#include "ui/window/ToolBar.h"
#include "ui/window/TroubleBar.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QVBoxLayout>

namespace sightline {

namespace {

/// While it has the keyboard, the arrow keys are its own, although an unseen menu has them as shortcuts.
class MenuBar final : public QMenuBar {
protected:
    bool event(QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride ||
            static_cast<QKeyEvent*>(event)->modifiers() != Qt::NoModifier)
            return QMenuBar::event(event);
        event->accept();
        return true;
    }
};

/// The actions must be declared before anything binds them.
QMenuBar* menusFor(Actions& actions, bool simple) {
    auto* bar = new MenuBar;
    buildMenus(*bar, actions, simple);
    return bar;
}

} // namespace

WindowContents::WindowContents(const Lasting& lasting)
    : QWidget(&lasting.window), actions_(*this), menuBar_(menusFor(actions_, lasting.settings->simple)),
      pages_(new Pages(actions_, this)), workspace_{lasting.window,
                                                    lasting.settings,
                                                    lasting.prompts,
                                                    lasting.art,
                                                    lasting.engines,
                                                    lasting.players,
                                                    lasting.documents,
                                                    actions_,
                                                    *pages_,
                                                    *new Tabs(lasting.documents, *pages_, actions_.ofWindow(),
                                                              this),
                                                    *new TaskBar(this),
                                                    *new MessageLine(this),
                                                    lasting.localAddress},
      rail_(new Rail(this)) {
    lasting.window.setMenuBar(menuBar_.get());
    lasting.window.setCentralWidget(this);
    layOut();
    connect(&lasting.settings, &Settings::changed, &actions_.ofWindow(), &Handlers::refresh);
    connect(&lasting.documents, &DocumentManager::currentChanged, this,
            &WindowContents::watchCurrentDocument);
    connect(pages_, &Pages::frontChanged, this, &WindowContents::dressForFrontPage);
    connect(pages_, &Pages::frontChanged, this, &WindowContents::titleChanged);
    actions_.ofWindow().bind("quit", {[this] { window()->close(); }});
    addFeatures(*this);
    watchCurrentDocument();
}

WindowContents::~WindowContents() {
    hide();
    delete toolBar_; // it asks the front page what to show
    actions_.setFront(nullptr);
    actions_.ofWindow().disconnect();
    pages_->disconnect();
    workspace_.documents.disconnect(this);
    // Pages refer to their features, and to the workspace.
    workspace_.tabs.destroyPages();
    while (const Page* page = pages_->findChild<Page*>(QString(), Qt::FindDirectChildrenOnly))
        delete page;
    while (!features_.empty())
        features_.pop_back();
}

void WindowContents::layOut() {
    toolBar_ =
        new ToolBar(workspace_, new SharedClocks(workspace_.documents, workspace_.tabs, *pages_), this);
    workspace_.notices.hide();
    workspace_.notices.setSizePolicy(QSizePolicy::Preferred,
                                     QSizePolicy::Fixed); // or a tall page leaves it no height
    pages_->setMinimumSize(600, 420); // so that no page, however wordy, can enlarge the window
    auto* column = new QVBoxLayout;
    column->setContentsMargins(look::margin, look::gap, look::margin, look::margin);
    column->setSpacing(look::gap);
    column->addWidget(toolBar_);
    column->addWidget(&workspace_.tabs);
    column->addWidget(pages_, 1);
    column->addWidget(&workspace_.notices);
    column->addWidget(&workspace_.tasks);
    column->addWidget(new TroubleBar(this));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(rail_);
    row->addLayout(column, 1);
}

bool WindowContents::focusNextPrevChild(bool next) {
    // Qt also asks when the focused widget goes or is disabled. The keyboard then stays with its page.
    const QWidget* last = window()->focusWidget();
    Page* front = pages_->front();
    if (last != nullptr && !(last->isVisible() && last->isEnabled()) && front != nullptr &&
        front->isVisible() && front->isAncestorOf(last)) {
        front->setFocus();
        if (last = window()->focusWidget(); last->isVisible() && last->isEnabled())
            return true;
    }
    return passFocusWithin(*this, next);
}

/// Outside dialogs, Qt's buttons answer only to Space.
void WindowContents::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(window()->focusWidget());
    if (button != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else
        QWidget::keyPressEvent(event);
}

void WindowContents::watchCurrentDocument() {
    disconnect(titleWatch_);
    if (const Document* current = workspace_.documents.current())
        titleWatch_ = connect(current, &Document::statusChanged, this, &WindowContents::titleChanged);
    emit titleChanged();
}

void WindowContents::dressForFrontPage() {
    workspace_.notices.hide();
    const bool presenting = pages_->place() == "present";
    for (QWidget* part : std::initializer_list<QWidget*>{menuBar_.get(), rail_, toolBar_})
        part->setVisible(!presenting);
}

} // namespace sightline
