#include "app/gui/views/pin_bar.hpp"

#include "app/gui/model/estimate_job.hpp"
#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"
#include "core/machine/products.hpp"
#include "core/probes/catalog/catalog.hpp"
#include "core/probes/catalog/probe_names.hpp"
#include "core/studies/assessment/result_charts.hpp"

namespace warpscope::gui {

PinBar::PinBar() : pin_(make_button("pin", {}, "quiet")), clear_(make_button("clear_pins", {}, "quiet")) {
    setLayout(make_row({clear_, pin_}));
    pin_->setToolTip(tr("Keep this curve on the chart while you change the instruction or the GPU (Ctrl+K)"));
    connect(pin_, &QPushButton::clicked, this, [this] {
        if (shown_pin() == pins_.end()) {
            return pin();
        }
        pins_.erase(shown_pin());
        emit changed();
    });
    connect(clear_, &QPushButton::clicked, this, [this] {
        pins_.clear();
        emit changed();
    });
}

void PinBar::show_assessment(const Assessment& assessment, const Source& source) {
    shown_ = {assessment, source.without_results()};
    pin_->setText(shown_pin() == pins_.end() ? tr("Pin curve") : tr("Unpin curve"));
    // setText() clears the shortcut.
    pin_->setShortcut(Qt::CTRL | Qt::Key_K);
    pin_->setEnabled(can_pin());
    const auto hidden = std::ranges::count_if(pins_, [this](const Pin& one) { return !converted(one); });
    const QString count = QString::number(pins_.size());
    clear_->setText(hidden == 0 ? tr("Clear pins (%1)").arg(count)
                                : tr("Clear pins (%1; %2 not in this unit)").arg(count).arg(hidden));
    clear_->setVisible(!pins_.empty());
}

void PinBar::pin() {
    if (!shown_ || !can_pin() || shown_pin() != pins_.end()) {
        return;
    }
    if (pins_.size() == most_pins) {
        pins_.erase(pins_.begin());
    }
    pins_.push_back(*shown_);
    emit changed();
}

void PinBar::overlay(Chart& chart) const {
    for (const Pin& one : pins_) {
        if (const std::optional<Assessment> pinned = converted(one)) {
            const bool counts_alike = unit_key(pinned->unit, *pinned->probe) ==
                                      unit_key(pinned->unit, *shown_.value().assessment.probe);
            const QString gpu = QFontMetrics(font()).elidedText(qt(device_name(pinned->device)),
                                                                Qt::ElideRight, current_theme().px(220));
            add_pinned_curve(chart, *pinned,
                             dotted({gpu.toStdString(),
                                     pinned->probe->is_built_in() || pinned->probe->name.empty()
                                         ? pinned->probe->id
                                         : name_text(*pinned->probe),
                                     pinned->is_estimate() ? Message() : one.source.origin_word(),
                                     pinned->flag_labels(), counts_alike ? Message() : pinned->unit_text()}));
        }
    }
}

QStringList PinBar::drawn_ids() const {
    QStringList ids;
    for (const Pin& one : drawn()) {
        ids << qt(one.assessment.probe->id);
    }
    return ids;
}

void PinBar::restore(const QStringList& ids, const std::vector<const Source*>& gpus) {
    pins_.clear();
    for (std::size_t place = 1; const QString& id : ids.mid(0, most_pins)) {
        const Source* gpu = place < gpus.size() ? gpus[place++] : nullptr;
        const ProbeRef built_in = Catalog::built_in().find(id.toStdString());
        // A stored result is found by its id alone.
        const ProbeRef probe = built_in ? built_in : ProbeRef::adopt({.id = id.toStdString()});
        if (const ProbeResult* result =
                EstimateJob::result_of([&] { return gpu != nullptr ? gpu->result(*probe) : nullptr; })) {
            pins_.push_back({{*result, gpu->device()}, gpu->without_results()});
        }
    }
}

std::vector<Source> PinBar::add_sources(std::vector<Source>& sources) const {
    std::vector<Source> gpus{sources.front().without_results()};
    for (const Pin& one : drawn()) {
        const ProbeResult& result = one.assessment.result.value();
        auto home = std::ranges::find_if(sources, [&](const Source& source) {
            if (source.origin != one.source.origin || source.device() != one.source.device()) {
                return false;
            }
            if (one.assessment.is_estimate()) {
                return true;
            }
            // A source gives one result for a probe, so another run of it needs a source of its own.
            const ProbeResult* held = source.stored_result(*result.probe);
            const bool has_room = held != nullptr ? *held == result
                                                  : &source != &sources.front() ||
                                                        result.probe != shown_.value().assessment.probe;
            return source.identity == one.source.identity &&
                   source.results.label == one.source.results.label && has_room;
        });
        if (home == sources.end()) {
            const bool is_taken = std::ranges::count(sources, one.source.identity, &Source::identity) > 0;
            home = sources.insert(home, one.source);
            home->identity = is_taken ? new_source_identity() : home->identity;
        }
        if (!one.assessment.is_estimate() && home->stored_result(*result.probe) == nullptr) {
            home->results.results.push_back(result);
        }
        gpus.push_back(home->without_results());
    }
    return gpus;
}

std::vector<PinBar::Pin> PinBar::drawn() const {
    std::vector<Pin> kept;
    std::ranges::copy_if(pins_, std::back_inserter(kept),
                         [this](const Pin& one) { return shown_ && converted(one); });
    return kept;
}

std::vector<PinBar::Pin>::const_iterator PinBar::shown_pin() const {
    return std::ranges::find_if(pins_, [this](const Pin& one) {
        return shown_ && one.assessment.device == shown_->assessment.device &&
               one.assessment.result == shown_->assessment.result;
    });
}

bool PinBar::can_pin() const {
    return shown_ && !shown_->assessment.running && !shown_->assessment.points().empty();
}

std::optional<Assessment> PinBar::converted(const Pin& pin) const {
    const Assessment& shown = shown_.value().assessment;
    const Assessment pinned(pin.assessment.result.value(), pin.assessment.device, shown.unit);
    // Operations, bytes and a snippet's passes cannot share an axis.
    const auto counted = [](const Assessment& of) { return unit_key({.fma_counts_two = true}, *of.probe); };
    return pinned.unit == shown.unit && pinned.probe->metric == shown.probe->metric &&
                   counted(pinned) == counted(shown) && pinned.measured()
               ? std::optional(pinned)
               : std::nullopt;
}

}  // namespace warpscope::gui
