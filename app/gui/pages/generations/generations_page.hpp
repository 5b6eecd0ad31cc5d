// How tensor core throughput and shapes have changed from Pascal to Blackwell. Needs no GPU.
#pragma once

#include "app/gui/model/stored_state.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"
#include "app/gui/views/picture_view.hpp"
#include "core/machine/products.hpp"
#include "core/studies/compare/generations.hpp"
#include "core/studies/compare/shape_support.hpp"

namespace warpscope::gui {

class GenerationsPage : public Page {
    Q_OBJECT

public:
    explicit GenerationsPage(const Workspace& workspace);

    [[nodiscard]] QVariantMap view() const override;
    void show_view(const QVariantMap& state, const Gpus& gpus) override;
    [[nodiscard]] QVariantMap settings() const override { return view(); }
    void restore(const QVariantMap& stored) override { show_view(stored, {}); }

    [[nodiscard]] std::optional<Card> card() const override;

protected:
    void showEvent(QShowEvent* /*event*/) override { show_pane(); }

private:
    enum class Pane { chart, table, shapes, scalar };

    void show_pane();
    /// On a source that has measured the probe and has the product's peak, or else on the product itself.
    void open_cell(int row, int column);
    [[nodiscard]] Pane pane() const { return static_cast<Pane>(tabs_->currentIndex()); }
    [[nodiscard]] Generations generations() const {
        const Source& current = workspace_->current();
        return {stored_value(line_->key(), ProductLine::datacenter),
                stored_value(basis_->key(), UnitBasis::per_sm),
                current.origin == Origin::theory ? &product_named(current.device().name) : nullptr};
    }

    [[nodiscard]] ShapeSupport shapes() const;
    /// What every pane but the chart shows.
    [[nodiscard]] Table table() const;
    [[nodiscard]] Message title() const;
    [[nodiscard]] Message subtitle() const;

    const Workspace* workspace_;
    ElidedLabel* title_;
    ElidedLabel* subtitle_;
    QTabBar* tabs_;
    Picker* line_;
    Picker* basis_;
    Picker* family_;
    ChartView* chart_;
    PictureView* table_;
};

}  // namespace warpscope::gui
