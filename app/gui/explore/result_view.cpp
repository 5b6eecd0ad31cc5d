#include "app/gui/explore/result_view.hpp"

#include <QStackedWidget>
#include <QTabBar>
#include <QTableView>
#include <QVBoxLayout>

#include "app/gui/chart/chart_view.hpp"
#include "app/gui/explore/code_pane.hpp"
#include "app/gui/explore/fact_panes.hpp"
#include "app/gui/explore/finding_bar.hpp"
#include "app/gui/explore/headline.hpp"
#include "app/gui/explore/pin_bar.hpp"
#include "app/gui/explore/proof_badge.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {

ResultView::ResultView(const KernelTexts& kernels)
    : title_(new ElidedLabel("title")),
      origin_(new Pill),
      context_(new ElidedLabel("note")),
      pins_(new PinBar),
      tabs_(new QTabBar),
      panes_(new QStackedWidget),
      chart_(new ChartView),
      code_(new CodePane(kernels)),
      points_(make_points_table()),
      peak_(new FactSheet("peak_facts", tr("Where the peak comes from"))),
      device_(new FactSheet("device_facts", tr("Device"))),
      remark_(new Banner("remark", Banner::Closable::no)),
      finding_(new FindingBar),
      model_(new Switch(tr("Model"))),
      count_(new ProofBadge("count")),
      native_(new ProofBadge("native")),
      output_(new ProofBadge("output")) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(gutter);
    auto* figures = new QHBoxLayout;
    column->addLayout(figures);
    // The peak's arithmetic is the longest caption, and those of the latency and the clock the shortest.
    constexpr std::array<int, headline_names.size()> widths{12, 14, 12, 11, 11};
    for (std::size_t index = 0; index < widths.size(); ++index) {
        figures->addWidget(tiles_.emplace_back(new Tile(headline_names.at(index))), widths.at(index));
    }
    column->addWidget(make_main_card(), 1);
    auto* proofs = new QHBoxLayout;
    column->addLayout(proofs);
    for (ProofBadge* badge : {count_, native_, output_}) {
        proofs->addWidget(badge, 1);
        connect(badge, &ProofBadge::clicked, this, [this] { show_pane(Pane::code); });
    }
}

QWidget* ResultView::make_main_card() {
    title_->setObjectName("probe_title");
    origin_->setObjectName("origin");
    context_->setObjectName("context");
    tabs_->setObjectName("panes");
    tabs_->setAccessibleName(tr("View"));
    tabs_->setUsesScrollButtons(false);
    tabs_->setFocusPolicy(Qt::TabFocus);
    const auto add_pane = [this](const QString& text, QWidget* pane) {
        tabs_->addTab(text);
        panes_->addWidget(pane);
    };
    add_pane(tr("Chart"), chart_);
    add_pane(tr("Code"), code_);
    add_pane(tr("Points"), points_);
    add_pane(tr("Peak"), peak_);
    add_pane(tr("Device"), device_);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        panes_->setCurrentIndex(index);
        emit pane_changed();
    });

    QFrame* card = make_card();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(18, 12, 14, 10);
    column->setSpacing(4);
    auto* heading = new QHBoxLayout;
    column->addLayout(heading);
    heading->addWidget(title_, 1);
    heading->addWidget(tabs_);
    auto* provenance = new QHBoxLayout;
    column->addLayout(provenance);
    provenance->setSpacing(8);
    provenance->addWidget(origin_);
    provenance->addWidget(context_, 1);
    model_->setObjectName("model");
    model_->setFocusPolicy(Qt::TabFocus);
    model_->setToolTip(tr("Draw what the measured latency and issue interval predict"));
    provenance->addWidget(model_);
    connect(model_, &Switch::toggled, this, &ResultView::pane_changed);
    provenance->addWidget(pins_);
    connect(pins_, &PinBar::changed, this, &ResultView::pane_changed);
    column->addSpacing(2);
    column->addWidget(panes_, 1);
    column->addWidget(remark_);
    column->addWidget(finding_);
    connect(finding_, &FindingBar::next_step_taken, this, &ResultView::next_step_taken);
    return card;
}

void ResultView::show_reading(const Reading& reading, const Device& device,
                              const std::vector<int>& planned_warps) {
    const auto figures = headline(reading);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        tiles_[index]->show_content(figures.at(index));
    }
    title_->show_text(probe_title(*reading.probe));
    title_->setToolTip(qt(reading.probe->id));
    origin_->show_text(origin_text(device), origin_tone(reading.origin));
    context_->show_text(dotted({presenting_ ? device_name(reading.device) : device_summary(reading.device),
                                reading.result ? operands_text(reading.result->operands) : QString()}));
    pins_->show_reading(reading);
    finding_->show_reading(reading, device);
    // A finding says all that the caveat would.
    const Remark remark = finding_of(reading) ? Remark{} : caveat(reading);
    remark_->show_text(remark.text, remark.tone);
    count_->show_proof(count_proof(reading));
    native_->show_proof(native_proof(reading));
    output_->show_proof(output_proof(reading));

    switch (static_cast<Pane>(tabs_->currentIndex())) {
        case Pane::chart: {
            const Chart fitted = pins_->overlaid(chart_of(reading, planned_warps));
            return chart_->show_chart(presenting_ ? on_steady_axes(fitted, chart_->chart()) : fitted);
        }
        case Pane::code:
            return code_->show_reading(reading);
        case Pane::points:
            return show_points(*points_, reading);
        case Pane::peak:
            return peak_->show_facts(peak_facts(reading));
        case Pane::device:
            return device_->show_facts(device_facts(device));
    }
}

Chart ResultView::chart_of(const Reading& reading, const std::vector<int>& planned_warps) const {
    const Chart measured = sweep_chart(reading, planned_warps);
    return model_->isChecked() ? with_model_curves(measured, reading) : measured;
}

void ResultView::set_presenting(bool presenting) {
    presenting_ = presenting;
    for (Tile* tile : tiles_) {
        tile->set_brief(presenting);
    }
    for (ProofBadge* badge : {count_, native_, output_}) {
        badge->set_brief(presenting);
    }
}

void ResultView::show_pane(Pane pane) {
    tabs_->setCurrentIndex(static_cast<int>(pane));
}

}  // namespace warpscope::gui
