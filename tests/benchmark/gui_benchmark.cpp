// Prints how soon the window draws, how long it stalls, how much memory it takes and how smoothly it
// animates. With a GPU, it also prints the time from a picker's change to the whole curve. Usage:
// gui_benchmark [SECONDS], the length of each sustained run: 10 unless given.
#include <chrono>
#include <cmath>
#include <utility>

#include <QApplication>
#include <QCoreApplication>
#include <QEventLoop>
#include <QTemporaryDir>
#include <fmt/format.h>

#include "app/gui/shell/main_window.hpp"
#include "app/gui/views/animation/animation_player.hpp"
#include "core/machine/products.hpp"
#include "kernels/live_devices.hpp"
#include "tests/benchmark/gui_timing.hpp"
#include "tests/support/fake_backend.hpp"

namespace warpscope::gui {
namespace {

using namespace std::chrono_literals;

double thread_cpu_ms() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return 1e3 * static_cast<double>(used.tv_sec) + 1e-6 * static_cast<double>(used.tv_nsec);
}

/// The longest time for which the GUI thread answered no timer. A shared machine pauses any thread at times,
/// so the GUI thread's most work between two timers is given too, and the longest pause of a thread that only
/// sleeps.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&timer_, &QTimer::timeout, [this] { tick(); });
        timer_.start(1ms);
    }

    void print(const std::string& during) {
        tick();
        fmt::print("{:<44}{:>8.0f} ms{:>11}   (target: 33; most work {:.0f}, idle thread {:.0f})\n",
                   "longest stall, " + during, longest_, "", most_work_, idle_longest_.load());
    }

private:
    void tick() {
        const double now = now_ms();
        const double worked = thread_cpu_ms();
        longest_ = std::max(longest_, now - std::exchange(last_, now));
        most_work_ = std::max(most_work_, worked - std::exchange(last_work_, worked));
    }

    QTimer timer_;
    double last_ = now_ms();
    double last_work_ = thread_cpu_ms();
    double longest_ = 0;
    double most_work_ = 0;
    std::atomic<double> idle_longest_ = 0;
    std::jthread idle_{[this](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            const double before = now_ms();
            std::this_thread::sleep_for(1ms);
            idle_longest_ = std::max(idle_longest_.load(), now_ms() - before);
        }
    }};
};

/// Gives a sample each tenth of a second, as a GPU does, until it is stopped.
class SustainingBackend : public test::FakeBackend {
public:
    void sustain(const SustainPlan& plan, const std::function<void(const SustainedSample&)>& on_sample,
                 const std::stop_token& stop) override {
        for (double seconds = 0.1; !stop.stop_requested(); seconds += 0.1) {
            std::this_thread::sleep_for(100ms);
            const bool zeros = static_cast<int>(seconds / plan.phase_seconds) % 2 == 1;
            on_sample({seconds,
                       zeros ? OperandData::zeros : OperandData::random,
                       {1024},
                       Megahertz{(zeros ? 1900 : 1500) + 20 * std::sin(seconds)},
                       zeros ? 450 : 690,
                       70});
        }
    }
};

Services on_recordings() {
    return {.find_devices = [] { return LiveDevices{}; }};
}

void first_plot(double launched_ms) {
    MainWindow window(on_recordings());
    window.start({.size = window_size});
    // The window is laid out on the first pass, and the chart is drawn to fit on the second.
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    window.repaint();
    if (window.explore().result_view().chart().chart().panels.at(0).series.empty()) {
        throw std::runtime_error("the first plot is empty");
    }
    fmt::print("{:<44}{:>8.0f} ms{:>8.0f} MB   (targets: 500, 150)\n", "launch to first plot",
               now_ms() - launched_ms, resident_mb());
}

void watch_sweep(MainWindow& window, SustainingBackend& gpu, const std::string& mode) {
    gpu.allow_points(0);
    QTimer pace;
    QObject::connect(&pace, &QTimer::timeout, [&gpu] { gpu.allow_points(1); });
    pace.start(15ms);
    StallWatch watch;
    window.explore().run();
    run_until([&] { return !window.controller().run(); });
    QCoreApplication::processEvents();
    gpu.allow_points();
    watch.print("sweep" + mode);
}

void live(double seconds, bool presenting) {
    const QTemporaryDir history;
    const auto gpu = std::make_shared<SustainingBackend>();
    Services services = on_recordings();
    services.find_devices = [gpu] { return LiveDevices{.backends = {gpu}}; };
    services.history_folder = history.path();
    MainWindow window(services);
    window.start({.size = window_size});
    if (presenting) {
        named<QAction>(window, "present").trigger();
    }
    run_until([&] { return gpu->runs_ended > 0 && !window.controller().run(); });
    const std::string mode = presenting ? ", presenting" : "";
    watch_sweep(window, *gpu, mode);

    for (QAction* page : window.findChildren<QAction*>("page")) {
        if (page->text() == window.experiments().windowTitle()) {
            page->trigger();
        }
    }
    window.experiments().show_experiment(experiment_named("sustained"));
    named<QAbstractButton>(window, "experiment_endless").click();
    window.experiments().run();
    QCoreApplication::processEvents();
    StallWatch watch;
    std::string memory;
    const double start = now_ms();
    constexpr int readings = 5;
    for (int reading = 1; reading <= readings; ++reading) {
        run_until([&] { return now_ms() - start > 1000 * seconds * reading / readings; });
        memory += fmt::format(" {:.1f}", resident_mb());
    }
    if (!window.controller().run()) {
        throw std::runtime_error("the sustained run ended early");
    }
    watch.print("sustained run" + mode);
    fmt::print("memory over {} s sustained{}:{} MB   (target: flat)\n", seconds, mode, memory);
}

void pick_listed_gpus() {
    MainWindow window(on_recordings());
    window.start({.size = window_size});
    QCoreApplication::processEvents();
    EstimateJob::wait_for_all();
    for (const char* name : {"1080", "3060", "4090", "5090", "A100", "B200"}) {
        const double start = now_ms();
        window.workspace().set_current(&window.workspace().listed(product_named(name)));
        EstimateJob::wait_for_all();
        run_until([&] {
            return window.explore().result_view().chart().cursor().spots().size() >=
                   window.explore().assessment().points().size();
        });
        window.repaint();
        fmt::print("{:<44}{:>8.0f} ms   (target: 50)\n", fmt::format("pick to the estimated curve, {}", name),
                   now_ms() - start);
    }
}

/// Opens Compare on its usual GPUs, adds six listed ones at once, and turns to the table of all probes.
void fill_compare() {
    MainWindow window(on_recordings());
    window.start({.size = window_size});
    QCoreApplication::processEvents();
    EstimateJob::wait_for_all();
    auto& page = named<ComparePage>(window, "compare");
    const auto time = [&](const char* what, const std::function<void()>& change) {
        const double start = now_ms();
        change();
        run_until([&] { return page.shown().gpus.size() == page.gpus().members().size(); });
        EstimateJob::wait_for_all();
        window.repaint();
        fmt::print("{:<44}{:>8.0f} ms\n", what, now_ms() - start);
    };
    time("open Compare", [&] { named<QTabBar>(window, "pages").setCurrentIndex(4); });
    time("add six listed GPUs to Compare", [&] {
        for (const char* name : {"1080", "2080 Ti", "3060", "4070", "5090", "B300"}) {
            page.gpus().join(&window.workspace().listed(product_named(name)));
        }
    });
    const double start = now_ms();
    time("fill all of Compare's rows", [&] {
        named<QTabBar>(window, "compare_views").setCurrentIndex(1);
        window.repaint();
        fmt::print("{:<44}{:>8.0f} ms\n", "draw the table of all rows", now_ms() - start);
        run_until([&] {
            return std::ranges::none_of(page.shown().rows, [](const ComparedRow& row) {
                return std::ranges::any_of(row.cells, &ComparedCell::is_awaited);
            });
        });
        window.repaint();
        fmt::print("{:<44}{:>8.0f} ms\n", "fill its rows of data types", now_ms() - start);
    });
}

/// Steps through each picker with the arrow key, after half a second's look at the curve before.
void pick_neighbours() {
    const LiveDevices devices = find_live_devices();
    if (devices.backends.empty()) {
        return fmt::print("picker change to the whole curve: needs a GPU\n");
    }
    Services services = on_recordings();
    services.find_devices = [&devices] { return LiveDevices(devices); };
    MainWindow window(services);
    window.start({.size = window_size});
    run_until([&] { return window.explore().assessment().finished() && window.explore().can_run(); });
    std::vector<double> times;
    for (const auto& [picker, key, steps] :
         {std::tuple("shape", Qt::Key_Up, 2), {"type", Qt::Key_Down, 6}, {"instruction", Qt::Key_Down, 14}}) {
        for (int step = 0; step < steps; ++step) {
            run_until([&] { return !window.controller().run(); });
            QEventLoop looking;
            QTimer::singleShot(500ms, &looking, &QEventLoop::quit);
            looking.exec();
            const ProbeRef before = window.explore().assessment().probe;
            const double start = now_ms();
            QKeyEvent press(QEvent::KeyPress, key, {});
            QCoreApplication::sendEvent(&named<QComboBox>(window, picker), &press);
            if (window.explore().assessment().probe == before) {
                break;
            }
            // A spot exists for each point that has been drawn.
            run_until([&] {
                const Assessment now = window.explore().assessment();
                return now.result && now.result->status != Status::cancelled &&
                       window.explore().result_view().chart().cursor().spots().size() == now.points().size();
            });
            window.explore().result_view().chart().repaint();
            times.push_back(now_ms() - start);
            fmt::print("  {:<42}{:>8.0f} ms\n", window.explore().assessment().probe->id, times.back());
        }
    }
    std::ranges::sort(times);
    fmt::print("{:<44}{:>8.0f} ms   (target: 50; slowest of {}: {:.0f})\n",
               "picker change to the whole curve, median", times.at(times.size() / 2), times.size(),
               times.back());
}

struct FrameCounter : QObject {
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

/// Frames are counted as the player's own timer makes them, and each is painted by the raster engine.
void play_animation(AnimationPlayer& player, const AnimationPlan& plan) {
    const auto wait_and_work = [](std::chrono::milliseconds time) {
        const double before = thread_cpu_ms();
        QEventLoop loop;
        QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
        loop.exec();
        return thread_cpu_ms() - before;
    };
    player.show_plan(plan, product_named("H100 SXM5"));
    EstimateJob::wait_for_all();
    if (!player.animation()) {
        throw std::runtime_error("the animation " + plan.name + " could not be made");
    }
    player.set_playing(true);
    wait_and_work(200ms);
    FrameCounter frames;
    player.findChild<QWidget*>("animation_stage")->installEventFilter(&frames);
    const double work = wait_and_work(2s);
    const int played = frames.count;
    player.set_playing(false);
    wait_and_work(100ms);
    frames.count = 0;
    const double idle = wait_and_work(500ms);
    std::string name = plan.name;
    for (const auto& [key, value] : plan.settings) {
        name += fmt::format(" {}={}", key, value);
    }
    fmt::print("{:<56}{:>5.0f} frames/s (target: 60), {:.1f} ms each; paused: {} frames, {:.1f}% of a core\n",
               name, played / 2.0, work / played, frames.count, idle / 5);
}

void play_animations() {
    apply_theme(ThemeChoice::light);
    AnimationPlayer player("player");
    player.setFixedSize(1920, 1080);
    player.show();
    for (const AnimationKind& kind : animation_kinds()) {
        for (const AnimationSetting::Choice& view :
             std::ranges::find(kind.settings, "view", &AnimationSetting::key)->choices) {
            play_animation(player, {kind.name, {{"view", view.key}}});
        }
    }
    // The fullest pictures.
    play_animation(player,
                   {"sm", {{"view", "one"}, {"warps", "8"}, {"instruction", "lds"}, {"chains", "8"}}});
    play_animation(player,
                   {"sm", {{"warps", "32"}, {"instruction", "lds"}, {"partner", "ffma"}, {"ratio", "4"}}});
}

int run_parts(const QString& seconds) {
    int failures = 0;
    const auto run = [&failures](const QStringList& part) { failures += run_part(part) ? 0 : 1; };
    run({"first-plot", QString::number(now_ms(), 'f')});
    run({"pickers"});
    run({"estimates"});
    run({"animations"});
    run({"live", seconds});
    run({"presenting", seconds});
    return failures == 0 ? 0 : 1;
}

}  // namespace
}  // namespace warpscope::gui

int main(int argc, char** argv) try {
    using namespace warpscope::gui;
    go_offscreen_without_a_display();
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.value(1) != "--part") {
        const QString seconds = arguments.value(1, "10");
        if (!(seconds.toDouble() > 0)) {
            throw std::runtime_error("usage: gui_benchmark [SECONDS]");
        }
        return run_parts(seconds);
    }
    const QString part = arguments.value(2);
    if (part == "first-plot") {
        first_plot(arguments.value(3).toDouble());
    } else if (part == "pickers") {
        pick_listed_gpus();
        pick_neighbours();
    } else if (part == "animations") {
        play_animations();
    } else if (part == "estimates") {
        fill_compare();
    } else {
        live(arguments.value(3).toDouble(), part == "presenting");
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
