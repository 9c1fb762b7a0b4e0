#pragma once

#include "teach/training/Attempt.h"
#include "teach/training/Course.h"

namespace sightline {

/// What has come of a course that was played to its end.
struct CourseResult {
    QString title;
    QStringList lines;
    int solved = 0;
    int asked = 0;
    /// The average over the exercises, from 0 to 3.
    int stars = 0;
};

/// One visit to a course: makes an attempt of each exercise in turn, and tells the course how each went.
class Sitting : public QObject {
    Q_OBJECT

public:
    explicit Sitting(std::unique_ptr<Course> course) : course_(std::move(course)) {}
    ~Sitting() override { recordUnfinished(); }

    /// Leaves the present exercise for the next, whose attempt has yet to be started. False if the course has
    /// no more. `pause` comes before each reply.
    bool advance(std::chrono::milliseconds pause);

    const Course& course() const { return *course_; }
    /// Only after an advance() that was true.
    Attempt& attempt() const;
    /// The best for each exercise so far. The present one is the last.
    const std::vector<int>& stars() const { return stars_; }
    bool isAtLast() const { return course_->length() == static_cast<int>(stars_.size()); }
    CourseResult result() const;

signals:
    /// The first time that each does.
    void exerciseEnded(const QString& id, bool solved);

private:
    void recordFinished();
    void recordUnfinished();

    std::unique_ptr<Course> course_;
    std::unique_ptr<Attempt> attempt_;
    std::vector<int> stars_;
    bool recorded_ = false;
};

} // namespace sightline
