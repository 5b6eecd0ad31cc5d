// The GPUs being compared, in order, and which of them is the baseline.
#pragma once

#include <map>
#include <variant>

#include <QObject>

#include "app/gui/model/device.hpp"
#include "app/gui/widgets/picker.hpp"
#include "core/compare/contender.hpp"

namespace warpscope::gui {

class Workspace;

/// Starts with a few published and theory-only GPUs. A recording or a file joins when it is opened, and a
/// live GPU with its first result.
class Roster : public QObject {
    Q_OBJECT
public:
    /// A device of the workspace, or one of published_gpus().
    using Member = std::variant<DeviceId, const Contender*>;

    Roster(const Workspace& workspace, QObject* parent);

    [[nodiscard]] const std::vector<Member>& members() const { return members_; }
    [[nodiscard]] std::vector<Contender> contenders() const;
    /// Null for a published GPU, which the workspace does not hold.
    [[nodiscard]] const Device* device(std::size_t place) const;
    /// The first member, until another or none is chosen.
    [[nodiscard]] std::optional<std::size_t> baseline() const;
    /// All that could still be added.
    [[nodiscard]] std::vector<PickerEntry> candidates() const;

    /// `key` is that of a candidate.
    void add(const QString& key);
    void remove(std::size_t place);
    void clear();
    void set_baseline(std::optional<std::size_t> place);

signals:
    void changed();

private:
    [[nodiscard]] Contender contender(Member member) const;
    [[nodiscard]] std::vector<Member> everyone() const;
    /// Measured GPUs stand before published ones, and those before theory.
    void join(Member member);
    void notice(const Device& device);

    const Workspace* workspace_;
    std::vector<Member> members_;
    std::optional<Member> baseline_;
    bool with_ratios_ = true;
    /// So that a GPU that was removed stays out, until its file is opened again.
    std::map<DeviceId, std::weak_ptr<Backend>> noticed_;
};

}  // namespace warpscope::gui
