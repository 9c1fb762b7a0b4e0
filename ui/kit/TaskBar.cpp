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
    // Most work takes less than this, and then the bar does not flicker.
    timer_.setInterval(120);
    connect(&timer_, &QTimer::timeout, this, &TaskBar::showProgress);
}

TaskBar::~TaskBar() {
    cancel();
}

void TaskBar::cancel() {
    for (const Task& task : tasks_)
        task.progress->cancel();
}

void TaskBar::watch(const QString& label, std::shared_ptr<Progress> progress,
                    std::function<QString()> holdUp) {
    tasks_.push_back({label, std::move(progress), std::move(holdUp)});
    if (!timer_.isActive())
        timer_.start();
}

void TaskBar::forget(const std::shared_ptr<Progress>& progress) {
    std::erase_if(tasks_, [&progress](const Task& task) { return task.progress == progress; });
    if (tasks_.empty()) {
        timer_.stop();
        hide();
    }
}

void TaskBar::showProgress() {
    if (bar_ == nullptr)
        buildWidgets();
    const Task& task = tasks_.front();
    const QString holdUp = task.holdUp ? task.holdUp() : QString();
    label_->setText(holdUp.isEmpty() ? task.label : holdUp);
    const double fraction = task.progress->fraction();
    bar_->setMaximum(fraction > 0 ? 100
                                  : 0); // work that cannot tell how far it is only shows that it goes on
    bar_->setValue(qRound(fraction * 100));
    show();
}

void TaskBar::buildWidgets() {
    label_ = plainLabel(this);
    label_->setWordWrap(false);
    bar_ = new QProgressBar(this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(label_);
    layout->addWidget(bar_, 1);
    layout->addWidget(pushButton(this, tr("Cancel"), "close", [this] { cancel(); }));
}

} // namespace sightline
