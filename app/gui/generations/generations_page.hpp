// How tensor rates and shapes have changed from Pascal to Blackwell. Needs no GPU.
#pragma once

#include "app/gui/model/device.hpp"
#include "app/gui/widgets/page.hpp"
#include "core/compare/generations.hpp"

class QTabBar;

namespace warpscope::gui {

class ElidedLabel;
class GenerationView;
class Picker;
class Workspace;

class GenerationsPage : public Page {
    Q_OBJECT
public:
    explicit GenerationsPage(const Workspace& workspace);

    void restore(const QSettings& settings) override;
    void save(QSettings& settings) const override;
    [[nodiscard]] std::optional<Card> card() const override;

signals:
    /// The device is one that has measured the probe and has the product's peak, or else the product itself.
    void probe_opened(const warpscope::Probe* probe, warpscope::gui::DeviceId device);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class View { chart, table, shapes };

    void show_view();
    [[nodiscard]] View view() const;
    [[nodiscard]] ProductLine line() const;
    [[nodiscard]] RateBasis basis() const;
    [[nodiscard]] std::optional<Family> family() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString subtitle() const;

    ElidedLabel* title_;
    ElidedLabel* subtitle_;
    QTabBar* tabs_;
    Picker* line_;
    Picker* basis_;
    Picker* family_;
    GenerationView* view_;
};

}  // namespace warpscope::gui
