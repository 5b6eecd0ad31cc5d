#include "app/gui/experiments/plan_bar.hpp"

#include <QBoxLayout>
#include <QLineEdit>

#include "app/gui/experiments/plan_choices.hpp"
#include "app/gui/explore/sweep_options.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

QString end_point_key(const Point& point) {
    return QStringLiteral("%1x%2").arg(point.warps).arg(point.chains);
}

}  // namespace

PlanBar::PlanBar()
    : preset_(new Picker("experiment_preset", tr("Ready-made pairs"))),
      probe_(new Picker("experiment_probe", tr("Instruction"))),
      partner_(new Picker("experiment_partner", tr("Second instruction"))),
      ratios_(new QLineEdit),
      seconds_(new Picker("experiment_seconds", tr("Time on each kind of operand"))),
      endless_(new Switch(tr("Until stopped"))),
      end_(new Picker("experiment_end", tr("The point to end on"))),
      error_(make_label("error")) {
    preset_->setPlaceholderText(tr("Your own pair"));
    ratios_->setObjectName("experiment_ratios");
    ratios_->setAccessibleName(tr("Instructions B for each A"));
    ratios_->setToolTip(tr("Instructions B for each A, such as 4 or 1, 2, 4"));
    ratios_->setPlaceholderText(tr("auto"));
    ratios_->setMaxLength(60);
    endless_->setObjectName("experiment_endless");
    endless_->setFocusPolicy(Qt::TabFocus);
    error_->setObjectName("ratios_error");
    error_->setWordWrap(true);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    column->addLayout(row);
    column->addWidget(error_);
    add_field(*row, {}, preset_, 50);
    add_field(*row, tr("Instruction"), probe_, 100);
    add_field(*row, "B", partner_, 70);
    add_field(*row, tr("Ratios"), ratios_, 30);
    add_field(*row, tr("Each phase"), seconds_, 30);
    add_field(*row, {}, endless_, 0);
    add_field(*row, tr("End on"), end_, 60);
    row->addStretch(1);
    probe_->setMaximumWidth(460);

    connect(preset_, &Picker::picked, this, [this](const QString& key) {
        pick([&](ExperimentPlan& plan) { plan = ready_.at(key.toInt()).plan; });
    });
    connect(probe_, &Picker::picked, this, [this](const QString& key) {
        pick([&](ExperimentPlan& plan) { plan.probe = key.toStdString(); });
    });
    connect(partner_, &Picker::picked, this, [this](const QString& key) {
        pick([&](ExperimentPlan& plan) { plan.partner = key.toStdString(); });
    });
    connect(seconds_, &Picker::picked, this, [this](const QString& key) {
        pick([&](ExperimentPlan& plan) { plan.phase_seconds = key.toDouble(); });
    });
    connect(endless_, &QCheckBox::clicked, this,
            [this](bool on) { pick([&](ExperimentPlan& plan) { plan.endless = on; }); });
    connect(ratios_, &QLineEdit::editingFinished, this, &PlanBar::commit_ratios);
    connect(end_, &Picker::picked, this, &PlanBar::end_point_picked);
}

void PlanBar::add_field(QHBoxLayout& row, const QString& text, QWidget* field, int stretch) {
    QLabel* label = labels_[field] = make_label("label", text);
    label->setBuddy(field);
    row.addWidget(label);
    row.addWidget(field, stretch);
    // All of them at once would widen the window.
    label->hide();
    field->hide();
}

void PlanBar::pick(const std::function<void(ExperimentPlan&)>& change) {
    ExperimentPlan picked = plan_;
    change(picked);
    if (picked != plan_) {
        emit plan_picked(picked);
    }
}

void PlanBar::show_plan(const ExperimentPlan& plan, const Device& device) {
    plan_ = plan;
    const bool live = device.origin() == Origin::live;
    const bool pair = plan.kind == ExperimentKind::co_issue;
    const bool timed = plan.kind == ExperimentKind::sustained && live;
    const auto show_field = [this](QWidget* field, bool shown) {
        field->setVisible(shown);
        labels_.at(field)->setVisible(shown && !labels_.at(field)->text().isEmpty());
    };
    labels_.at(probe_)->setText(pair ? QStringLiteral("A") : tr("Instruction"));
    show_field(probe_, true);
    show_field(preset_, pair);
    show_field(partner_, pair);
    show_field(ratios_, pair && live);
    show_field(seconds_, timed);
    show_field(endless_, timed);
    show_field(end_, plan.kind == ExperimentKind::waterfall);
    error_->hide();
    setVisible(plan.kind != ExperimentKind::data_types);
    if (plan.kind != ExperimentKind::data_types) {
        probe_->show_entries(probe_entries(plan, &ExperimentPlan::probe, device), qt(plan.probe));
    }
    if (pair) {
        ready_ = ready_plans(plan.kind, device);
        std::vector<PickerEntry> entries;
        QString current;
        for (const ExperimentPreset& ready : ready_) {
            entries.push_back({QString::number(entries.size()), qt(ready.label)});
            if (ready.plan.probe == plan.probe && ready.plan.partner == plan.partner) {
                current = entries.back().key;
            }
        }
        preset_->show_entries(entries, current);
        partner_->show_entries(probe_entries(plan, &ExperimentPlan::partner, device), qt(plan.partner));
        ratios_->setText(listed_counts(plan.ratios));
    }
    std::vector<PickerEntry> durations;
    for (const int seconds : {1, 2, 4, 10, 30}) {
        durations.push_back({QString::number(seconds), tr("%1 s").arg(number(seconds))});
    }
    seconds_->show_entries(durations, QString::number(plan.phase_seconds));
    endless_->setChecked(plan.endless);
}

void PlanBar::show_end_points(const ExperimentResult& experiment) {
    const bool finished = experiment.kind == ExperimentKind::waterfall &&
                          experiment.status == Status::measured && !experiment.results.empty();
    end_points_ = finished ? experiment.results.front().points : std::vector<Point>();
    std::vector<PickerEntry> entries{{"best", tr("The best point")}};
    for (const Point& point : end_points_) {
        entries.push_back({end_point_key(point),
                           tr("%1 × %2").arg(warps_text(point.warps), chains_text(point.chains)),
                           figure(point.per_clk_per_sm.value)});
    }
    end_->show_entries(entries, end_point() ? end_->key() : "best");
    end_->setEnabled(finished);
}

std::optional<Point> PlanBar::end_point() const {
    const auto chosen = std::ranges::find(end_points_, end_->key(), end_point_key);
    return chosen == end_points_.end() ? std::nullopt : std::optional(*chosen);
}

bool PlanBar::commit_ratios() try {
    if (ratios_->isHidden()) {
        return true;
    }
    const std::vector<int> ratios = typed_counts(*ratios_, {});
    for (const int ratio : ratios) {
        validate_pair(probe_by_id(plan_.probe), probe_by_id(plan_.partner), ratio);
    }
    error_->hide();
    pick([&](ExperimentPlan& plan) { plan.ratios = ratios; });
    return true;
} catch (const Error& error) {
    error_->setText(translated(error.message()));
    error_->show();
    return false;
}

}  // namespace warpscope::gui
