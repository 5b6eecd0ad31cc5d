#include "app/gui/compare/roster.hpp"

#include <QFileInfo>

#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"

namespace warpscope::gui {
namespace {

QString member_key(Roster::Member member) {
    const auto* id = std::get_if<DeviceId>(&member);
    return id != nullptr ? QString::number(static_cast<int>(*id))
                         : qt(std::get<const Contender*>(member)->results->device.name);
}

int roster_rank(Provenance provenance) {
    return provenance == Provenance::theory ? 2 : static_cast<int>(provenance == Provenance::published);
}

}  // namespace

Roster::Roster(const Workspace& workspace, QObject* parent) : QObject(parent), workspace_(&workspace) {
    // Beside the bundled Hoppers: the generation before, the one after, and a card that people own.
    const QStringList starters{"NVIDIA A100-PCIE-40GB", "B200 (HGX)", "GeForce RTX 5090"};
    for (const Member member : everyone()) {
        if (starters.contains(qt(contender(member).results->device.name))) {
            join(member);
        }
    }
    connect(&workspace, &Workspace::devices_changed, this, [this] {
        for (const Device& device : workspace_->devices()) {
            if (device.origin() == Origin::recorded) {
                notice(device);
            }
        }
        emit changed();
    });
    connect(&workspace, &Workspace::result_stored, this, [this](DeviceId id) {
        notice(workspace_->device(id));
        emit changed();
    });
}

std::vector<Contender> Roster::contenders() const {
    std::vector<Contender> all;
    std::ranges::transform(members_, std::back_inserter(all),
                           [this](Member member) { return contender(member); });
    return all;
}

const Device* Roster::device(std::size_t place) const {
    const auto* id = std::get_if<DeviceId>(&members_.at(place));
    return id != nullptr ? &workspace_->device(*id) : nullptr;
}

std::optional<std::size_t> Roster::baseline() const {
    const auto chosen = std::ranges::find_if(members_, [this](Member member) { return member == baseline_; });
    if (!with_ratios_ || members_.empty()) {
        return std::nullopt;
    }
    return chosen == members_.end() ? 0 : chosen - members_.begin();
}

std::vector<PickerEntry> Roster::candidates() const {
    std::array<std::vector<PickerEntry>, 3> ranked;
    for (const Member member : everyone()) {
        if (std::ranges::count(members_, member) == 0) {
            const Contender gpu = contender(member);
            const int rank = roster_rank(gpu.provenance);
            const std::array groups{tr("Measured with WarpScope"), tr("Published by %1").arg(qt(gpu.from)),
                                    tr("Theory only")};
            ranked.at(rank).push_back(
                {member_key(member), device_name(gpu.results->device),
                 dotted({rank == 0 ? translated(origin_word(gpu.provenance, {})) : QString(),
                         rank == 0 ? qt(gpu.from) : QString(), architecture_text(gpu.results->device.cc)}),
                 true, groups.at(rank)});
        }
    }
    auto& [measured, published, theory] = ranked;
    measured.insert(measured.end(), published.rbegin(), published.rend());
    measured.insert(measured.end(), theory.rbegin(), theory.rend());
    return measured;
}

void Roster::add(const QString& key) {
    for (const Member member : everyone()) {
        if (member_key(member) == key) {
            join(member);
        }
    }
    emit changed();
}

void Roster::remove(std::size_t place) {
    if (place < members_.size()) {
        members_.erase(members_.begin() + static_cast<std::ptrdiff_t>(place));
        emit changed();
    }
}

void Roster::clear() {
    members_.clear();
    emit changed();
}

void Roster::set_baseline(std::optional<std::size_t> place) {
    with_ratios_ = place.has_value();
    baseline_ = place ? std::optional(members_.at(*place)) : std::nullopt;
    emit changed();
}

Contender Roster::contender(Member member) const {
    if (const auto* published = std::get_if<const Contender*>(&member)) {
        return **published;
    }
    const Device& device = workspace_->device(std::get<DeviceId>(member));
    if (device.origin() != Origin::recorded) {
        return {device.origin() == Origin::live ? Provenance::live : Provenance::theory, &device.results};
    }
    return {device.path.isEmpty() ? Provenance::bundled : Provenance::file, &device.results,
            QFileInfo(device.path).fileName().toStdString()};
}

std::vector<Roster::Member> Roster::everyone() const {
    std::vector<Member> all;
    std::ranges::transform(workspace_->devices(), std::back_inserter(all), &Device::id);
    for (const Contender& gpu : published_gpus()) {
        all.emplace_back(&gpu);
    }
    return all;
}

void Roster::join(Member member) {
    const auto rank = [this](Member one) { return roster_rank(contender(one).provenance); };
    if (std::ranges::count(members_, member) == 0) {
        members_.insert(std::ranges::upper_bound(members_, rank(member), {}, rank), member);
    }
}

void Roster::notice(const Device& device) {
    if (std::exchange(noticed_[device.id], device.backend).lock() != device.backend) {
        join(device.id);
    }
}

}  // namespace warpscope::gui
