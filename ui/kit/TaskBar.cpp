#include "ui/kit/TaskBar.h"

#include "ui/kit/Widgets.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace sightline {

TaskBar::TaskBar(QWidget* parent) : QWidget(parent) {
    hide();
    pool_.setMaxThreadCount(1);
    timer_.setInterval(30);
    connect(&timer_, &QTimer::timeout, this, &TaskBar::poll);
}

TaskBar::~TaskBar() {
    cancel();
    pool_.waitForDone();
}

void TaskBar::cancel() {
    for (const auto& job : jobs_)
        job->progress.cancel();
}

void TaskBar::start(const QString& label, std::function<void(Progress&)> work, std::function<void()> done) {
    const auto job = jobs_.emplace_back(std::make_shared<Job>());
    job->label = label;
    job->done = std::move(done);
    pool_.start([job, work = std::move(work)] {
        work(job->progress);
        job->finished = true;
    });
    // Most jobs take less than a frame or two. Waiting that long spares the user a flickering bar.
    pool_.waitForDone(25);
    poll();
}

void TaskBar::poll() {
    while (!jobs_.empty() && jobs_.front()->finished) {
        const auto done = std::exchange(jobs_.front()->done, nullptr);
        jobs_.pop_front();
        setVisible(isBusy() && bar_ != nullptr);
        done();
    }
    if (!isBusy()) {
        timer_.stop();
        return;
    }
    if (bar_ == nullptr)
        buildWidgets();
    label_->setText(jobs_.front()->label);
    bar_->setValue(qRound(jobs_.front()->progress.fraction() * 100));
    show();
    timer_.start();
}

void TaskBar::buildWidgets() {
    label_ = plainLabel(this);
    label_->setWordWrap(false);
    bar_ = new QProgressBar(this);
    auto* button = new QPushButton(tr("Cancel"), this);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, &TaskBar::cancel);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(label_);
    layout->addWidget(bar_, 1);
    layout->addWidget(button);
}

} // namespace sightline
