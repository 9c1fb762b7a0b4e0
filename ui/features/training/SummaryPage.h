#pragma once

#include "ui/shell/Page.h"

class QLabel;
class QPushButton;

namespace sightline {

class Portrait;
class StarRow;
struct Treasure;
struct CourseResult;

/// The end of a course: what was achieved, and where to go on.
class SummaryPage : public Page {
    Q_OBJECT

public:
    explicit SummaryPage(QWidget* parent);

    /// Without a text for `goOn` there is only the way back.
    void showResult(const CourseResult& result, const QString& goOn, const std::optional<Treasure>& earned);

signals:
    void goOnRequested();
    void backRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    static QString headingFor(const CourseResult& result);

    Portrait* picture_;
    StarRow* stars_;
    QLabel* heading_;
    QLabel* title_;
    QLabel* lines_;
    QPushButton* goOn_;
    QPushButton* back_;
};

} // namespace sightline
