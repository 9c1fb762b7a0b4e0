#include "ui/features/preferences/ShortcutsDialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

namespace sightline {

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menus, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Keyboard Shortcuts"));
    auto* list = new QTreeWidget(this);
    list->setAccessibleName(windowTitle());
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const auto addGroup = [list](const QString& title, const QList<QStringList>& rows) {
        if (rows.empty())
            return;
        auto* group = new QTreeWidgetItem(list, {title});
        QFont bold = list->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& row : rows)
            new QTreeWidgetItem(group, row);
        group->setExpanded(true);
    };
    addGroup(tr("Playing"),
             {{tr("Play a move"), tr("Type it, then Enter")}, {tr("Put the piece back"), tr("Esc")}});
    addGroup(tr("On the board, after F6"), {{tr("Move the frame"), tr("Arrow keys")},
                                            {tr("Pick up or put down"), tr("Space or Enter")},
                                            {tr("Start or end an arrow"), tr("Shift+Space")}});
    for (const QAction* title : menus.actions()) {
        if (title->menu()->objectName() == u"short") // it repeats entries of the others
            continue;
        QList<QStringList> rows;
        QList<QAction*> entries = title->menu()->actions();
        for (const QMenu* submenu : title->menu()->findChildren<QMenu*>())
            entries << submenu->actions();
        for (const QAction* action : entries)
            if (!action->shortcut().isEmpty())
                rows << QStringList{action->text().remove(u'&').remove(u'…'),
                                    action->shortcut().toString(QKeySequence::NativeText)};
        addGroup(title->text().remove(u'&'), rows);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(list);
    layout->addWidget(buttons);
    resize(QSize(30 * fontMetrics().height(), 28 * fontMetrics().height()).boundedTo(parent->size()));
}

} // namespace sightline
