// The real window on a fake back end, and the ways in which a person works it.
#pragma once

#include <QAbstractItemView>
#include <QCoreApplication>
#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

#include "app/gui/shell/main_window.hpp"
#include "core/probes/loops/bundle.hpp"
#include "core/results/measure/opcode_counts.hpp"
#include "core/results/records/trust.hpp"
#include "tests/support/fake_backend.hpp"
#include "tests/support/records.hpp"

inline void PrintTo(const QString& text, std::ostream* out) {  // NOLINT(readability-identifier-naming)
    *out << '"' << text.toStdString() << '"';
}

namespace warpscope::gui {

using testing::HasSubstr;

inline Point& best_of(ProbeResult& result) {
    return result.points.at(best_point(result) - result.points.data());
}

class Window : public testing::Test {
public:
    static int default_points(std::string_view probe = "mma.m16n8k16.f16.f32") {
        const SweepPlan plan = default_sweep(probe_named(probe));
        return static_cast<int>(plan.warps.size() * plan.chains.size());
    }

    std::shared_ptr<test::FakeBackend> gpu = std::make_shared<test::FakeBackend>();
    std::atomic<bool> compiled_a_snippet = false;
    Services services{
        .find_devices = [this] { return LiveDevices{.backends = {gpu}}; },
        .kernels = {.ptx = [](const Probe& probe, auto, int) { return "ptx of " + probe.id; },
                    .sass = [](const Probe& probe, auto, int, const auto&) { return "sass of " + probe.id; },
                    .reproducer = [](const Probe& probe, auto, int chains,
                                     auto) { return probe.id + " with " + std::to_string(chains); },
                    .snippet = [](const Probe& probe,
                                  auto) { return "// " + probe.id + "\n.reg .b32 x;\nnot.b32 x, x;\n"; },
                    .compile_snippet =
                        [this](const Probe& probe, ComputeCapability cc, int chains, const std::stop_token&) {
                            compiled_a_snippet = true;
                            const LoopRef loop = bundled_loop(probe_named("fma.f32"), chains, cc);
                            return CompiledSnippet{
                                loop, snippet_count(probe, working_opcodes(*loop), loop->per_iteration)};
                        }},
        .recordings = [] { return std::vector<Source>(); }};
    QTemporaryDir folder;
    std::unique_ptr<MainWindow> window;

    static void wait_until(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, 20'000)) {
            throw std::runtime_error("what the test waited for did not happen");
        }
    }

    void start(CommandLine line = {}) {
        line.size = line.size.value_or(QSize(1280, 720));
        if (!window) {
            window = std::make_unique<MainWindow>(services);
        }
        bool started = false;
        QObject::connect(window.get(), &MainWindow::started, [&started] { started = true; });
        window->start(line);
        wait_until([&] { return started && window->isActiveWindow(); });
        EstimateJob::wait_for_all();
    }

    void finish() const {
        wait_until([this] { return !window->controller().run(); });
        QCoreApplication::processEvents();
        EstimateJob::wait_for_all();
    }

    void have_no_gpu() {
        services.find_devices = [] { return LiveDevices{.why_none = Message("No driver.")}; };
    }

    void bundle(const QString& path) {
        services.recordings = [path] {
            return std::vector<Source>{{Origin::recorded, read_one_set(path.toStdString())}};
        };
    }

    /// A file of the fake's results for the quick suite's probes.
    QString write_recording(const QString& name, DeviceInfo device = test::fake_h100()) const {
        RunObserver nobody;
        ResultSet set = new_result_set(std::move(device));
        set.created = "2026-03-04T10:00:00Z";
        set.results = gpu->run(suite_plans(Suite::quick, set.device), nobody, {});
        write_result_file(folder.filePath(name).toStdString(), set);
        return folder.filePath(name);
    }

    template <typename Widget>
    Widget& find(const char* name) const {
        // The lessons embed other pages' views, so a name can occur twice: the one on show comes first.
        QList<QObject*> named = window->findChildren<QObject*>(name);
        std::stable_partition(named.begin(), named.end(), [](const QObject* child) {
            return child->parent()->property("visible").toBool();
        });
        for (QObject* child : named) {
            if (auto* widget = dynamic_cast<Widget*>(child)) {
                return *widget;
            }
        }
        throw std::runtime_error(std::string("no widget is named ") + name);
    }
    std::string text(const char* label) const { return find<QLabel>(label).text().toStdString(); }
    std::string banner(const char* name) const { return find<Banner>(name).text().toStdString(); }
    const TileContent& tile(const char* name) const { return find<Tile>(name).content(); }
    const Check& badge(const char* name) const { return find<CheckBadge>(name).check(); }
    Navigation& navigation() const { return *window->findChild<Navigation*>(); }
    ChartView& chart() const { return window->explore().result_view().chart(); }
    const Panel& plot() const { return chart().chart().panels.at(0); }

    Assessment explored() const { return window->explore().assessment(); }

    int points() const {
        int count = 0;
        for (const Series& series : plot().series) {
            count += series.style <= SeriesStyle::patterned_curve ? static_cast<int>(series.marks.size()) : 0;
        }
        return count;
    }

    /// Lets the view draw first.
    static std::vector<Spot> spots_of(const SpotCursor& cursor) {
        EstimateJob::wait_for_all();
        QTest::qWait(60);
        cursor.parentWidget()->repaint();
        return cursor.spots();
    }

    static Spot spot_in(const SpotCursor& cursor, const std::string& words) {
        for (const Spot& spot : spots_of(cursor)) {
            if (spot.description.english().find(words) != std::string::npos) {
                return spot;
            }
        }
        throw std::runtime_error("no spot says " + words);
    }

    static void click_spot(const SpotCursor& cursor, const std::string& words) {
        QTest::mouseClick(cursor.parentWidget(), Qt::LeftButton, {},
                          spot_in(cursor, words).box.center().toPoint());
    }

    void click(const char* button) const {
        QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
        EstimateJob::wait_for_all();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const {
        QTest::keyClick(window.get(), key, modifiers);
        EstimateJob::wait_for_all();
    }

    /// Opens the list and chooses the first entry that starts with `entry`.
    void pick(const char* name, const QString& entry) const {
        auto& picker = find<Picker>(name);
        const int row = picker.findText(entry, Qt::MatchStartsWith | Qt::MatchCaseSensitive);
        ASSERT_GE(row, 0) << entry.toStdString();
        picker.showPopup();
        picker.view()->setCurrentIndex(picker.model()->index(row, 0));
        QTest::keyClick(picker.view(), Qt::Key_Return);
        window->activateWindow();
        wait_until([this] { return window->isActiveWindow(); });
        EstimateJob::wait_for_all();
    }
};

}  // namespace warpscope::gui
