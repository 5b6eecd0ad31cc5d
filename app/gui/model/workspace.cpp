#include "app/gui/model/workspace.hpp"

#include <QFile>
#include <QFileInfo>

#include "core/experiments/analysis.hpp"
#include "core/experiments/experiment.hpp"
#include "core/measure/recorded_backend.hpp"
#include "core/measure/theory_backend.hpp"
#include "core/peaks/products.hpp"
#include "core/results/result_file.hpp"
#include "core/results/result_image.hpp"

namespace warpscope::gui {
namespace {

Device recorded_device(ResultSet results, const QString& path) {
    auto backend = std::make_shared<RecordedBackend>(results);
    return {.backend = std::move(backend), .results = std::move(results), .path = path};
}

void date_as_measured_now(Device& device) {
    device.results.created = new_result_set({}).created;
}

}  // namespace

Workspace::Workspace() {
    for (const DeviceInfo& product : listed_products()) {
        current_ = add({.backend = std::make_shared<TheoryBackend>(product), .results = {.device = product}});
    }
}

void Workspace::set_current(DeviceId id) {
    if (std::exchange(current_, id) != id) {
        emit current_changed();
    }
}

DeviceId Workspace::add_live(std::shared_ptr<Backend> backend) {
    ResultSet results = new_result_set(backend->device());
    return add({.backend = std::move(backend), .results = std::move(results)});
}

DeviceId Workspace::add_bundled(const QString& resource) {
    QFile file(resource);
    const QByteArray json = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    return add(recorded_device(from_json(json.toStdString(), resource.toStdString()), {}));
}

DeviceId Workspace::open_file(const QString& path) {
    const QFileInfo file(path);
    std::vector<DeviceId> ids;
    for (ResultSet& results : read_result_sets(file.filesystemFilePath())) {
        ids.push_back(
            add_or_reload(recorded_device(std::move(results), file.absoluteFilePath()), ids.size()));
    }
    return ids.front();
}

DeviceId Workspace::add_or_reload(Device opened, std::size_t position) {
    const auto earlier = std::ranges::find_if(
        devices_, [&](const Device& device) { return device.path == opened.path && position-- == 0; });
    if (earlier == devices_.end()) {
        return add(std::move(opened));
    }
    opened.id = earlier->id;
    *earlier = std::move(opened);
    emit devices_changed();
    if (earlier->id == current_) {
        emit current_changed();
    }
    return earlier->id;
}

void Workspace::store(DeviceId id, const ProbeResult& result) {
    std::vector<ProbeResult>& results = devices_.at(static_cast<int>(id)).results.results;
    // A narrowed sweep is kept beside the whole one.
    const auto earlier = std::ranges::find_if(results, [&](const ProbeResult& other) {
        return other.probe == result.probe && other.narrowed == result.narrowed;
    });
    if (earlier == results.end()) {
        results.push_back(result);
    } else if (supersedes(result, *earlier)) {
        *earlier = result;
    } else {
        return;
    }
    date_as_measured_now(devices_.at(static_cast<int>(id)));
    emit result_stored(id, result);
}

void Workspace::store_experiment(DeviceId id, const ExperimentResult& result) {
    std::vector<ExperimentResult>& experiments = devices_.at(static_cast<int>(id)).results.experiments;
    const auto earlier = std::ranges::find_if(
        experiments, [&](const ExperimentResult& other) { return same_subject(other, result); });
    if (earlier == experiments.end()) {
        experiments.push_back(result);
    } else if (supersedes(result, *earlier)) {
        *earlier = result;
    } else {
        return;
    }
    date_as_measured_now(devices_.at(static_cast<int>(id)));
    emit experiment_stored(id, result);
}

DeviceId Workspace::add(Device device) {
    device.id = static_cast<DeviceId>(devices_.size());
    devices_.push_back(std::move(device));
    emit devices_changed();
    return devices_.back().id;
}

}  // namespace warpscope::gui
