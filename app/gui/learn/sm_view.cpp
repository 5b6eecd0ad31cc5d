#include "app/gui/learn/sm_view.hpp"

#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QSlider>
#include <QVBoxLayout>

#include "app/gui/export/result_cards.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"
#include "app/gui/widgets/picker.hpp"
#include "core/experiments/experiment.hpp"
#include "core/results/units.hpp"

namespace warpscope::gui {
namespace {

constexpr int most_timeline_warps = 16;
constexpr int most_timeline_chains = 8;

/// The occupancy experiment's, which has every point, or else the probe's own sweep.
const ProbeResult* densest_result(const Device& device, const Probe& probe) {
    const ProbeResult* densest = device.result(probe.id);
    for (const ExperimentResult& experiment : device.results.experiments) {
        if (experiment.kind == ExperimentKind::occupancy && experiment.probe == probe.id &&
            experiment.status == Status::measured && !experiment.results.empty()) {
            densest = &experiment.results.front();
        }
    }
    return densest;
}

QSlider* make_count_slider(const char* name, const QString& accessible_name, int most, int value) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(name);
    slider->setAccessibleName(accessible_name);
    slider->setRange(1, most);
    slider->setPageStep(1);
    slider->setValue(value);
    return slider;
}

}  // namespace

SmCanvas::SmCanvas() : rates_(make_label("title")), basis_(make_label("note")) {
    setAccessibleName(Text::tr("The SM's units and issue timeline"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addStretch(1);
    for (QLabel* label : {rates_, basis_}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignHCenter);
        column->addWidget(label);
    }
}

void SmCanvas::show_scene(SmScene scene, const Probe& probe) {
    scene_ = std::move(scene);
    probe_ = &probe;
    rates_->setText(sm_rates_text(scene_, probe));
    basis_->setText(scene_.timeline ? sm_model_text(scene_) : QString());
    setAccessibleDescription(dotted({rates_->text(), sm_model_text(scene_)}));
    update();
}

Card SmCanvas::card() const {
    Card made{.title = Text::tr("Inside an SM"),
              .subtitle = probe_title(*probe_),
              .body_height = scene_.timeline ? 520 : 240,
              .paint_body =
                  [scene = scene_](const Canvas& on) { paint_sm_scene(*on.painter, on.box, on.look, scene); },
              .facts = {{Text::tr("Instruction"), qt(probe_->id)}}};
    if (const std::optional<IssueTimeline>& timeline = scene_.timeline) {
        const QString unit = translated(unit_name({}, *probe_));
        made.subtitle = dotted({made.subtitle, warps_text(timeline->warps), chains_text(timeline->chains)});
        made.figures = {{Text::tr("Model"), figure(timeline->rate.value), unit},
                        {Text::tr("Measured"), scene_.measured ? figure(scene_.measured->value) : no_figure(),
                         unit, Tone::accent}};
        made.notes = {{sm_model_text(scene_)}};
        made.table.columns = {"sub_partition", "warp", "chain", "modelled_issue_cycle"};
        for (int partition = 0; partition < timeline->model.partitions; ++partition) {
            for (const Issue& issue : timeline->partitions[partition]) {
                made.table.rows.push_back(
                    {Message::Number{1.0 * partition}, Message::Number{1.0 * issue.warp},
                     Message::Number{1.0 * issue.chain}, Message::Number{issue.at.value, 2}});
            }
        }
    }
    return made;
}

void SmCanvas::paintEvent(QPaintEvent* /*event*/) {
    if (probe_ != nullptr) {
        QPainter painter(this);
        paint_sm_scene(painter, QRectF(0, 0, width(), rates_->y() - 2), theme(), scene_);
    }
}

SmView::SmView(Workspace& workspace, RunController& controller)
    : workspace_(&workspace),
      controller_(&controller),
      probe_(&probe_by_id("mma.m16n8k16.f16.f32")),
      instruction_(new Picker("sm_instruction", Text::tr("Instruction"))),
      warps_(make_count_slider("sm_warps", Text::tr("Warps"), most_timeline_warps, 4)),
      chains_(make_count_slider("sm_chains", Text::tr("Chains"), most_timeline_chains, 1)),
      warps_label_(make_label("label")),
      chains_label_(make_label("label")),
      measure_(make_button("sm_measure", Text::tr("Measure"))),
      play_(make_button("sm_play", {}, "primary")),
      step_(make_button("sm_step", Text::tr("Step"))),
      canvas_(new SmCanvas) {
    setWindowTitle(Text::tr("Inside an SM"));
    canvas_->setObjectName("sm");
    step_->setToolTip(Text::tr("Page Down steps forward, and Page Up back"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(make_controls());
    column->addWidget(canvas_, 1);

    clock_.setInterval(std::chrono::milliseconds(110));
    connect(&clock_, &QTimer::timeout, this, [this] { step(1); });
    connect(play_, &QPushButton::clicked, this, [this] { set_playing(!clock_.isActive()); });
    const auto step_by = [this](int steps) {
        set_playing(false);
        step(steps);
    };
    connect(step_, &QPushButton::clicked, this, [step_by] { step_by(1); });
    new QShortcut(Qt::Key_PageDown, this, [step_by] { step_by(1); });
    new QShortcut(Qt::Key_PageUp, this, [step_by] { step_by(-1); });
    connect(measure_, &QPushButton::clicked, this, [this] {
        controller_->start_experiment(workspace_->current(), {ExperimentKind::occupancy, probe_->id});
    });
    connect(&controller, &RunController::state_changed, this,
            [this] { measure_->setEnabled(!controller_->run()); });
    connect(instruction_, &Picker::picked, this, [this](const QString& id) {
        probe_ = &probe_by_id(id.toStdString());
        now_.reset();
        show_scene();
    });
    connect(warps_, &QSlider::valueChanged, this, &SmView::show_scene);
    connect(chains_, &QSlider::valueChanged, this, &SmView::show_scene);
    connect(&workspace, &Workspace::current_changed, this, &SmView::follow_device);
    connect(&workspace, &Workspace::result_stored, this, &SmView::show_scene);
    connect(&workspace, &Workspace::experiment_stored, this, &SmView::show_scene);
    follow_device();
}

std::optional<Card> SmView::card() const {
    const Device& device = workspace_->current();
    Card made = canvas_->card();
    made.sources = {empty_source(device)};
    if (const ProbeResult* result = densest_result(device, *probe_)) {
        made.sources.front().results.results = {*result};
    }
    return made;
}

void SmView::hideEvent(QHideEvent* /*event*/) {
    set_playing(false);
}

QLayout* SmView::make_controls() {
    auto* row = new QHBoxLayout;
    row->setSpacing(gutter);
    row->addWidget(instruction_, 4);
    for (const auto& [label, slider] : {std::pair(warps_label_, warps_), std::pair(chains_label_, chains_)}) {
        auto* labelled = new QVBoxLayout;
        labelled->setSpacing(0);
        labelled->addWidget(label);
        labelled->addWidget(slider);
        row->addLayout(labelled, 2);
    }
    row->addWidget(measure_);
    row->addWidget(step_);
    row->addWidget(play_, 1);
    return row;
}

void SmView::follow_device() {
    const ComputeCapability cc = workspace_->current().info().cc;
    std::vector<PickerEntry> entries;
    for (const char* id :
         {"mma.m16n8k16.f16.f32", "mma.m16n8k8.f16.f32", "mma.m8n8k4.f16.f32", "mma.m16n8k8.tf32.f32",
          "mma.m16n8k32.s8.s32", "mma.m8n8k4.f64.f64", "wgmma.m64n256k16.f16.f32.ss", "fma.f32", "fma.f64",
          "mad.u32", "lop3.b32", "ex2.f32"}) {
        if (const Probe& probe = probe_by_id(id); probe.is_native_on(cc)) {
            entries.push_back({id, probe_title(probe)});
        }
    }
    if (!entries.empty() && std::ranges::count(entries, qt(probe_->id), &PickerEntry::key) == 0) {
        probe_ = &probe_by_id(entries.front().key.toStdString());
    }
    instruction_->show_entries(entries, qt(probe_->id));
    measure_->setVisible(workspace_->current().origin() == Origin::live);
    now_.reset();
    set_playing(false);
    show_scene();
}

void SmView::show_scene() {
    const Device& device = workspace_->current();
    SmScene scene =
        sm_scene(device.info(), densest_result(device, *probe_), warps_->value(), chains_->value());
    scene.now = now_;
    warps_->setSingleStep(probe_->warps_per_instruction());
    warps_label_->setText(warps_text(scene.timeline ? scene.timeline->warps : warps_->value()));
    chains_label_->setText(chains_text(chains_->value()));
    for (QWidget* control : std::initializer_list<QWidget*>{warps_, chains_, play_, step_}) {
        control->setEnabled(scene.timeline.has_value());
    }
    canvas_->show_scene(std::move(scene), *probe_);
}

void SmView::step(int steps) {
    const std::optional<IssueTimeline>& timeline = canvas_->scene().timeline;
    const double span = timeline ? timeline_span(timeline->model).value : 0;
    // Playing a long instruction cycle by cycle would take minutes.
    const double stride = clock_.isActive() ? std::ceil(span / 128) : 1;
    const double next = now_ ? now_->value + steps * stride : 0;
    now_ = next >= 0 && next < span ? std::optional(Cycles{next}) : std::nullopt;
    if (!now_) {
        set_playing(false);
    }
    show_scene();
}

void SmView::set_playing(bool playing) {
    playing ? clock_.start() : clock_.stop();
    play_->setText(playing ? Text::tr("Pause") : Text::tr("Play"));
}

}  // namespace warpscope::gui
