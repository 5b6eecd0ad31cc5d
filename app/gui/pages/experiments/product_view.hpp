// How long a matrix product takes on several GPUs, as its sizes are typed, and why on the selected one.
#pragma once

#include <QTabBar>

#include "app/gui/export/card.hpp"
#include "app/gui/model/estimate_job.hpp"
#include "app/gui/model/run_controller.hpp"
#include "app/gui/pages/experiments/product_form.hpp"
#include "app/gui/views/chart_view.hpp"
#include "app/gui/views/table_view.hpp"
#include "core/studies/products/product_report.hpp"

namespace warpscope::gui {

class ProductView : public QWidget {
    Q_OBJECT

public:
    /// Its name on the command line, in the settings and in exported images.
    static constexpr const char* key = "gemm";
    static Message title() { return Message::tr("Matrix product"); }
    static Message question() { return Message::tr("How long does this matrix product take?"); }

    ProductView(Workspace& workspace, RunController& controller);

    /// The user's choices, for the settings and for exported images. `state` may hold anything.
    [[nodiscard]] QVariantMap state() const;
    void show_state(const QVariantMap& state);
    [[nodiscard]] std::optional<Card> card() const;
    /// What is wrong with the fields.
    [[nodiscard]] const Message& problem() const { return problem_; }
    [[nodiscard]] bool can_measure() const;
    /// Times cuBLAS on the window's GPU.
    void measure();

signals:
    void run_state_changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Answer {
        MatrixProduct product;
        /// The window's GPU is the first.
        std::vector<ProductOnGpu> gpus;
        std::size_t selected = 0;
        Chart chart;
    };

    void connect_controls();
    void forget_measurement();
    void estimate();
    void draw();
    void show_buttons();
    [[nodiscard]] std::vector<DeviceInfo> devices() const;
    [[nodiscard]] std::vector<ProductOnGpu> with_measurement() const;

    Workspace* workspace_;
    /// The names of the listed GPUs that follow the window's.
    QStringList others_;
    /// Empty for the window's GPU.
    QString selected_;
    std::optional<Answer> answer_;
    Message problem_;
    ProductForm* form_;
    SourceLine* source_;
    Picker* add_;
    QPushButton* remove_;
    QPushButton* measure_;
    TableView* table_;
    QTabBar* pictures_;
    ChartView* chart_;
    Banner* limit_;
    Job timing_;
    EstimateJob work_;
};

}  // namespace warpscope::gui
