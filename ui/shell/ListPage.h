#pragma once

#include "ui/shell/Page.h"

class QHBoxLayout;
class QLabel;
class QVBoxLayout;

namespace sightline {

/// A page with no board: a title with buttons beside it, and a body under them. Esc closes it.
class ListPage : public Page {
    Q_OBJECT

public:
    ListPage(const QString& title, QWidget* parent);

protected:
    void setTitle(const QString& title);
    /// What is added goes to the right of the title.
    QHBoxLayout& header() const { return *header_; }
    QVBoxLayout& body() const { return *body_; }
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* title_;
    QHBoxLayout* header_;
    QVBoxLayout* body_;
};

} // namespace sightline
