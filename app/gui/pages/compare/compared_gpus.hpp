// The GPUs being compared, in order, and which of them is the baseline.
#pragma once

#include "app/gui/model/own_clocks.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

/// Starts with the bundled recordings and a few published and listed GPUs, or with those of the last start. A
/// file joins when it is opened, and a live GPU with its first result. Once two GPUs have been opened, they
/// stand alone, unless the user has changed the list.
class ComparedGpus : public QObject {
    Q_OBJECT

public:
    ComparedGpus(const Workspace& workspace, QObject* parent);

    [[nodiscard]] const std::vector<const Source*>& members() const { return members_; }
    /// The first member, until another or none is chosen.
    [[nodiscard]] std::optional<std::size_t> baseline() const;
    /// All that could still be added.
    [[nodiscard]] std::vector<PickerEntry> candidates() const;

    /// `key` is that of a candidate.
    void add(const QString& key);
    /// Exactly these, but for any that is null.
    void choose(const std::vector<const Source*>& gpus);
    /// As choose(), for the list of the last start.
    void start_with(const std::vector<const Source*>& gpus);
    /// Whether it is not the usual list, and so is worth keeping.
    [[nodiscard]] bool is_own() const { return is_edited_ || is_restored_ || opened_.size() > 1; }
    void remove(std::size_t place);
    void keep_only_opened();
    void clear();
    /// Measured GPUs stand before published ones, and those before estimates.
    void join(const Source* source);
    /// For a GPU that came in a file.
    void join_opened(const Source* source);
    void set_baseline(std::optional<std::size_t> place);

    /// The GPU that the user last chose elsewhere in the window joins, in the place of one that joined so
    /// before.
    void join_chosen();
    /// For the GPU that the window starts with, which nobody has just looked up.
    void forget_chosen() { chosen_ = nullptr; }
    /// Those of the members.
    [[nodiscard]] OwnClocks clocks() const;
    void set_clocks(OwnClocks clocks);

signals:
    void changed();

private:
    const Workspace* workspace_;
    std::vector<const Source*> members_;
    const Source* baseline_ = nullptr;
    /// Chosen in the window since join_chosen().
    const Source* chosen_ = nullptr;
    /// A member only because it was chosen there.
    const Source* guest_ = nullptr;
    OwnClocks clocks_;
    bool with_ratios_ = true;
    bool is_edited_ = false;
    bool is_restored_ = false;
    std::set<const Source*> opened_;
    /// So that a GPU that was removed stays out, until its file is opened again.
    std::set<const Source*> seen_;
};

}  // namespace warpscope::gui
