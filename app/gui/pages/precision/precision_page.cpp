#include "app/gui/pages/precision/precision_page.hpp"

#include "app/gui/pages/precision/errors_view.hpp"
#include "app/gui/pages/precision/rules_view.hpp"

namespace warpscope::gui {

PrecisionPage::PrecisionPage(Workspace& workspace, RunController& controller)
    : tabs_(make_tabs("precision_views", {})),
      views_(new QStackedWidget),
      calculator_(new CalculatorView(workspace, controller)),
      formats_(new FormatsView) {
    setObjectName("precision");
    setWindowTitle(tr("Precision"));
    auto* rules = new RulesView(workspace);
    for (Page* one :
         std::initializer_list<Page*>{calculator_, rules, new ErrorsView(workspace, ErrorsView::Against::k),
                                      new ErrorsView(workspace, ErrorsView::Against::throughput), formats_}) {
        tabs_->addTab(one->windowTitle());
        views_->addWidget(one);
        connect(one, &Page::run_state_changed, this, &Page::run_state_changed);
    }
    setLayout(make_column(
        {make_card(make_column({make_row({tabs_, free_space()}), {views_, 1}}, 6, {16, 8, 16, 10}))}));
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        views_->setCurrentIndex(index);
        emit run_state_changed();
    });
    connect(rules, &RulesView::discovery_wanted, this, &PrecisionPage::discovery_wanted);
}

QVariantMap PrecisionPage::settings() const {
    QVariantMap state = calculator_->view();
    state["view"] = tabs_->currentIndex();
    return state;
}

void PrecisionPage::restore(const QVariantMap& stored) {
    calculator_->show_view(stored, {});
    tabs_->setCurrentIndex(stored["view"].toInt());
}

QVariantMap PrecisionPage::view() const {
    QVariantMap state = current_view().view();
    state["view"] = tabs_->currentIndex();
    return state;
}

void PrecisionPage::show_view(const QVariantMap& state, const Gpus& gpus) {
    tabs_->setCurrentIndex(state["view"].toInt());
    current_view().show_view(state, gpus);
}

void PrecisionPage::show_format(const ElementType& type) {
    formats_->show_type(type);
    tabs_->setCurrentIndex(views_->indexOf(formats_));
}

void PrecisionPage::show_probe(const Probe& probe) {
    if (probe.on_tensor_cores() && probe.floating_point) {
        calculator_->show_probe(probe);
    }
}

}  // namespace warpscope::gui
