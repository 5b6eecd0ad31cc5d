#include "app/gui/model/estimate_job.hpp"

#include <utility>

#include <QCoreApplication>
#include <QThreadPool>

namespace warpscope::gui {
namespace {

/// Anything shorter seems instant, and a cover would only flicker.
constexpr std::chrono::milliseconds longest_bare_wait{150};

/// A view that is drawn without some estimates gets those that have come after this long, and then ever more
/// seldom.
constexpr std::chrono::milliseconds first_partial_wait{150};
constexpr std::chrono::milliseconds longest_partial_wait{1200};

int running_estimate_jobs = 0;

/// The application waits for it as it ends.
QThreadPool& estimate_pool() {
    static QPointer<QThreadPool> pool;
    pool = pool.isNull() ? new QThreadPool(QCoreApplication::instance()) : pool.data();
    return *pool;
}

}  // namespace

EstimateJob::EstimateJob(QWidget* view) : view_(view) {
    patience_.setSingleShot(true);
    patience_.setInterval(longest_bare_wait);
    connect(&patience_, &QTimer::timeout, this, [this] {
        cover_view();
        cover_->setText(tr("Estimating…"));
    });
    if (view != nullptr) {
        view->installEventFilter(this);
    }
}

EstimateJob::~EstimateJob() {
    cancel();
}

void EstimateJob::when_ready(Step ask, Step use) {
    attempt({std::move(ask), std::move(use)});
}

void EstimateJob::redraw(Step ask, Step draw) {
    attempt({std::move(ask), std::move(draw), true, first_partial_wait});
}

void EstimateJob::cancel() {
    ++number_;
    std::exchange(stop_, {}).request_stop();
    waiting_.reset();
    set_running(false, false);
}

void EstimateJob::wait_for_all() {
    while (running_estimate_jobs > 0) {
        handle_events();
    }
}

void EstimateJob::handle_events() {
    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

void EstimateJob::cover_view() {
    if (cover_.isNull()) {
        cover_ = new QLabel(view_);
        cover_->setObjectName("estimating");
        cover_->setAlignment(Qt::AlignCenter);
        cover_->setAttribute(Qt::WA_NoMousePropagation);
        cover_->resize(view_->size());
        cover_->show();
    }
}

bool EstimateJob::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !cover_.isNull()) {
        cover_->resize(view_->size());
    } else if (event->type() == QEvent::Show) {
        QTimer::singleShot(0, this, [this] { has_been_seen_ = !view_.isNull() && view_->isVisible(); });
    } else if (event->type() == QEvent::Hide) {
        has_been_seen_ = false;
    }
    return false;
}

void EstimateJob::attempt(const Request& request) {
    const auto wait_for = [&](const DeferredEstimates& missing, bool holds_view) {
        waiting_ = request;
        waiting_->partial_wait = std::min(request.partial_wait * (holds_view ? 1 : 2), longest_partial_wait);
        set_running(true, holds_view);
        // What is queued for an earlier request is skipped, but what has begun is worth keeping.
        std::exchange(stop_, {}).request_stop();
        if (!has_batch_) {
            make(missing.tasks(),
                 holds_view ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(request.partial_wait));
        }
    };
    {
        const DeferredEstimates missing;
        try {
            request.ask();
        } catch (const std::exception&) {
            // It may come from a missing estimate. Otherwise `use` meets it too.
        }
        if (!missing.tasks().empty()) {
            ++number_;
            return wait_for(missing, true);
        }
    }
    cancel();
    if (!request.repeats) {
        return request.use();
    }
    const int own_number = number_;
    const DeferredEstimates missing;
    request.use();
    // Drawing may have led to a newer request.
    if (!missing.tasks().empty() && number_ == own_number) {
        wait_for(missing, false);
    }
}

void EstimateJob::make(const DeferredEstimates::Tasks& tasks, QDeadlineTimer deadline) {
    has_batch_ = true;
    const auto batch_ended = [job = QPointer(this)] {
        if (!job.isNull()) {
            job->has_batch_ = false;
            if (const std::optional<Request> request = std::exchange(job->waiting_, std::nullopt)) {
                job->attempt(*request);
            }
        }
    };
    // The last task to let go of it reports the end.
    const std::shared_ptr<QThreadPool> batch(&estimate_pool(), [batch_ended](QThreadPool* pool) {
        QMetaObject::invokeMethod(pool, batch_ended, Qt::QueuedConnection);
    });
    for (const std::function<void()>& task : tasks) {
        batch->start([batch, task, deadline, stop = stop_.get_token()] {
            if (!stop.stop_requested() && !deadline.hasExpired()) {
                task();
            }
        });
    }
}

void EstimateJob::start_erased(std::function<Step(const std::stop_token&)> work) {
    cancel();
    set_running(true, true);
    estimate_pool().start([pool = &estimate_pool(), job = QPointer(this), number = number_,
                           work = std::move(work), stop = stop_.get_token()] {
        if (stop.stop_requested()) {
            return;
        }
        QMetaObject::invokeMethod(pool, [job, number, done = work(stop)] {
            if (!job.isNull() && job->number_ == number) {
                job->set_running(false, false);
                done();
            }
        });
    });
}

void EstimateJob::set_running(bool running, bool holds_view) {
    running_estimate_jobs += (running ? 1 : 0) - (std::exchange(is_running_, running) ? 1 : 0);
    holds_view_ = holds_view;
    if (!holds_view) {
        patience_.stop();
        delete cover_;
    } else if (!view_.isNull()) {
        // What a hidden view showed last may be of another GPU altogether.
        if (!has_been_seen_) {
            cover_view();
        }
        if (!patience_.isActive()) {
            patience_.start();
        }
    }
}

}  // namespace warpscope::gui
