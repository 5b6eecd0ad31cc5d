// The devices and their results: the records that every page reads.
#pragma once

#include <deque>

#include <QObject>

#include "app/gui/model/device.hpp"

namespace warpscope::gui {

class Workspace : public QObject {
    Q_OBJECT
public:
    /// Starts with the listed products, so there is always a current device.
    Workspace();

    [[nodiscard]] const std::deque<Device>& devices() const { return devices_; }
    [[nodiscard]] const Device& device(DeviceId id) const { return devices_.at(static_cast<int>(id)); }
    [[nodiscard]] const Device& current() const { return device(current_); }
    void set_current(DeviceId id);

    DeviceId add_live(std::shared_ptr<Backend> backend);
    /// These two throw Error. Opening a file again reloads its device.
    DeviceId add_bundled(const QString& resource);
    /// An exported image may carry several devices: each is added, and the first is returned.
    DeviceId open_file(const QString& path);

    /// Replaces the probe's earlier result, unless that was complete and this one is not.
    void store(DeviceId id, const ProbeResult& result);
    /// The same, for an experiment with the same subject.
    void store_experiment(DeviceId id, const ExperimentResult& result);

signals:
    void devices_changed();
    void current_changed();
    void result_stored(warpscope::gui::DeviceId id, const warpscope::ProbeResult& result);
    void experiment_stored(warpscope::gui::DeviceId id, const warpscope::ExperimentResult& result);

private:
    DeviceId add(Device device);
    /// Takes the place of the device that was `position`-th in the same file, if there is one.
    DeviceId add_or_reload(Device opened, std::size_t position);

    std::deque<Device> devices_;
    DeviceId current_{};
};

}  // namespace warpscope::gui
