#include "app/gui/pages/experiments/plan_bar.hpp"

#include <QLineEdit>
#include <QStringLiteral>

#include "app/gui/pages/experiments/plan_choices.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/catalog/probe_names.hpp"

namespace warpscope::gui {
namespace {

/// A tile that is left open is chosen as a library would.
std::vector<int> usual_dimensions(const Parameter& parameter) {
    return parameter.key == "tile" ? std::vector<int>() : parameter.choices;
}

}  // namespace

PlanBar::PlanBar()
    : row_(make_row({})),
      preset_(new Picker("experiment_preset", tr("Ready-made pairs"))),
      probe_(new Picker("experiment_probe", tr("Instruction"))),
      partner_(new Picker("experiment_partner", tr("Second instruction"))),
      error_(make_label("error")) {
    preset_->setPlaceholderText(tr("Your own pair"));
    probe_->setMaximumWidth(460);
    error_->setObjectName("ratios_error");
    error_->setWordWrap(true);
    setLayout(make_column({row_, error_}, 4, {0, 4, 0, 0}));
    add_field({}, preset_, 50);
    add_field(tr("Instruction"), probe_, 100);
    add_field("B", partner_, 70);
    for (const Experiment& experiment : all_experiments()) {
        for (const Parameter& parameter : experiment.parameters) {
            QWidget* field =
                controls_.emplace_back(Control{&experiment, &parameter, make_field(parameter)}).field;
            field->setObjectName("experiment_" + qt(parameter.key));
            field->setAccessibleName(translated(parameter.label));
            field->setToolTip(translated(parameter.help));
            const bool is_toggle = parameter.type == ParameterType::toggle;
            add_field(is_toggle ? QString() : translated(parameter.label), field,
                      is_toggle                                                                 ? 0
                      : parameter.type >= ParameterType::point && parameter.choices.size() != 2 ? 60
                                                                                                : 30);
        }
    }
    row_->addStretch(1);
    connect(preset_, &Picker::picked, this, [this](const QString& key) {
        pick([&](ExperimentPlan& plan) { plan = ready_.at(key.toInt()).plan; });
    });
    for (const auto& [picker, member] :
         {std::pair(probe_, &ExperimentPlan::probe), std::pair(partner_, &ExperimentPlan::partner)}) {
        connect(picker, &Picker::picked, this, [this, which = member](const QString& id) {
            pick([&](ExperimentPlan& plan) {
                const auto snippet = std::ranges::find(snippets_, id.toStdString(), &ProbeRef::id);
                const ProbeRef known =
                    snippet != snippets_.end() ? *snippet : Catalog::built_in().find(id.toStdString());
                plan.*which = known ? known : plan.*which;
            });
        });
    }
}

QWidget* PlanBar::make_field(const Parameter& parameter) {
    const auto set = [this, &parameter](int value) {
        pick([&](ExperimentPlan& plan) { plan.settings[parameter.key] = {value}; });
    };
    if (parameter.type == ParameterType::list) {
        auto* list = new QLineEdit;
        list->setPlaceholderText(tr("auto"));
        list->setMaxLength(60);
        connect(list, &QLineEdit::editingFinished, this, &PlanBar::commit_lists);
        return list;
    }
    if (parameter.type == ParameterType::dimensions) {
        auto* field = new QLineEdit;
        connect(field, &QLineEdit::textEdited, this, [this, &parameter](const QString& text) {
            try {
                plan_.settings[parameter.key] = text.trimmed().isEmpty()
                                                    ? usual_dimensions(parameter)
                                                    : parse_dimensions(parameter, text.toStdString());
                error_->hide();
                emit point_picked(parameter.key, plan_.settings[parameter.key]);
            } catch (const Error& error) {
                error_->setText(translated(error.message()));
                error_->show();
            }
        });
        return field;
    }
    if (parameter.type == ParameterType::toggle) {
        auto* toggle = new Switch("", translated(parameter.label));
        connect(toggle, &QCheckBox::clicked, this, set);
        return toggle;
    }
    auto* picker = new Picker("", {});
    std::vector<PickerEntry> entries;
    for (const int choice : parameter.choices) {
        entries.push_back({QString::number(choice), number(choice)});
    }
    picker->show_entries(entries, {});
    connect(picker, &Picker::picked, this, [this, &parameter, set](const QString& key) {
        if (parameter.type == ParameterType::number) {
            return set(key.toInt());
        }
        plan_.settings[parameter.key] =
            parameter.type == ParameterType::sweep
                ? std::vector{key.toInt()}
                : std::vector{key.section('x', 0, 0).toInt(), key.section('x', 1).toInt()};
        emit point_picked(parameter.key, plan_.settings[parameter.key]);
    });
    return picker;
}

void PlanBar::add_field(const QString& text, QWidget* field, int stretch) {
    row_->addWidget(labels_[field] = make_buddy(text, field));
    row_->addWidget(field, stretch);
    // All of them at once would widen the window.
    show_field(field, false);
}

void PlanBar::show_field(QWidget* field, bool shown) {
    field->setVisible(shown);
    labels_.at(field)->setVisible(shown && !labels_.at(field)->text().isEmpty());
}

void PlanBar::pick(const std::function<void(ExperimentPlan&)>& change) {
    ExperimentPlan picked = plan_;
    change(picked);
    if (picked != plan_) {
        emit plan_picked(picked);
    }
}

void PlanBar::show_plan(const ExperimentPlan& plan, const Source& source) {
    plan_ = plan;
    const Experiment& experiment = *find_experiment(plan.kind);
    const bool is_pair = experiment.instructions > 1;
    snippets_ = offered_snippets(source);
    labels_.at(probe_)->setText(is_pair ? QStringLiteral("A") : tr("Instruction"));
    show_field(probe_, experiment.instructions > 0);
    show_field(preset_, is_pair);
    show_field(partner_, is_pair);
    error_->hide();
    setVisible(experiment.instructions > 0 || !experiment.parameters.empty());
    if (experiment.instructions > 0) {
        probe_->show_entries(probe_entries(plan, &ExperimentPlan::probe, source), qt(plan.probe.id()));
    }
    if (is_pair) {
        ready_ = ready_plans(plan.kind, source);
        std::vector<PickerEntry> entries;
        QString current;
        for (const ExperimentPreset& ready : ready_) {
            entries.push_back({QString::number(entries.size()), translated(ready.label)});
            current = same_subject(ready.plan, plan) ? entries.back().key : current;
        }
        preset_->show_entries(entries, current);
        partner_->show_entries(probe_entries(plan, &ExperimentPlan::partner, source), qt(plan.partner.id()));
    }
    for (const auto& [owner, parameter, field] : controls_) {
        show_field(field,
                   owner == &experiment && (source.backend || parameter->type >= ParameterType::point));
        const int value = plan.setting(parameter->key, parameter->usual);
        if (parameter->type == ParameterType::dimensions) {
            QStringList sizes;
            for (const int size : plan.settings.contains(parameter->key) ? plan.settings.at(parameter->key)
                                                                         : usual_dimensions(*parameter)) {
                sizes << QString::number(size);
            }
            qobject_cast<QLineEdit*>(field)->setText(sizes.join(" × "));
        } else if (parameter->type == ParameterType::sweep && owner == &experiment) {
            std::vector<PickerEntry> entries;
            for (const SweepPlan& sweep : experiment.sweeps(plan, source.device().cc)) {
                entries.push_back({QString::number(entries.size()), translated(title_text(*sweep.probe))});
            }
            qobject_cast<Picker*>(field)->show_entries(entries, QString::number(value));
        } else if (auto* list = qobject_cast<QLineEdit*>(field)) {
            list->setText(counts_text(plan_.settings.contains(parameter->key)
                                          ? plan_.settings.at(parameter->key)
                                          : std::vector<int>()));
        } else if (auto* toggle = qobject_cast<QCheckBox*>(field)) {
            toggle->setChecked(value == 1);
        } else if (parameter->type == ParameterType::number) {
            qobject_cast<Picker*>(field)->show_key(QString::number(value));
        }
    }
}

void PlanBar::show_points(const ExperimentResult& result) {
    for (const auto& [owner, parameter, field] : controls_) {
        if (parameter->type == ParameterType::point && owner->key == result.kind) {
            const bool finished = result.status == Status::measured && !result.results.empty();
            std::vector<PickerEntry> entries{{"best", tr("The best point")}};
            QString current = "best";
            for (const Point& point : finished ? result.results.front().points : std::vector<Point>()) {
                entries.push_back({QStringLiteral("%1x%2").arg(point.warps).arg(point.chains),
                                   translated(point_text(point)),
                                   translated(rounded(point.per_clk_per_sm.value))});
                current = plan_.settings.contains(parameter->key) &&
                                  plan_.settings.at(parameter->key) == std::vector{point.warps, point.chains}
                              ? entries.back().key
                              : current;
            }
            qobject_cast<Picker*>(field)->show_entries(entries, current);
            field->setEnabled(finished);
        }
    }
}

bool PlanBar::commit_lists() try {
    ExperimentPlan typed = plan_;
    for (const auto& [owner, parameter, field] : controls_) {
        if (const auto* list = qobject_cast<QLineEdit*>(field);
            parameter->type == ParameterType::list && !list->isHidden()) {
            typed.settings[parameter->key] = parse_counts(list->text(), {});
            std::erase_if(typed.settings, [](const auto& setting) { return setting.second.empty(); });
            if (owner->check != nullptr) {
                owner->check(typed);
            }
        }
    }
    error_->hide();
    pick([&](ExperimentPlan& plan) { plan = typed; });
    return true;
} catch (const Error& error) {
    error_->setText(translated(error.message()));
    error_->show();
    return false;
}

}  // namespace warpscope::gui
