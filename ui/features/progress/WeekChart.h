#pragma once

#include "teach/progress/Week.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace sightline {

/// A week, day by day: bars for the minutes, and under them a row for each kind of thing that was done.
class WeekChart : public QWidget {
    Q_OBJECT

public:
    struct Inks {
        QColor text, muted, line, bar;
    };

    explicit WeekChart(const Week& week);

    /// For paper as well. It takes the painter's font, and linesFor() lines of that.
    static void paint(QPainter& painter, const QRectF& area, const Week& week, const Inks& inks);
    static qreal linesFor(const Week& week);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Week week_;
};

/// "27 Dec 2026 – 2 Jan 2027"
QString datesOfWeek(QDate lastDay);

/// The name of a week, with buttons for those before and after. It starts at the seven days up to today.
class WeekChooser : public QWidget {
    Q_OBJECT

public:
    explicit WeekChooser(QWidget* parent);

    QDate lastDay() const;

signals:
    void chosen();

private:
    void goBack(int weeks);

    int weeksBack_ = 0;
    QLabel* title_;
    QPushButton* before_;
    QPushButton* after_;
};

} // namespace sightline
