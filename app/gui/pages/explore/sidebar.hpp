// The controls of the Explore page. It shows state and reports choices; the page decides.
#pragma once

#include <QCheckBox>
#include <QFrame>

#include "app/gui/model/selection.hpp"
#include "app/gui/pages/explore/disclosure.hpp"
#include "app/gui/pages/explore/scrubber.hpp"
#include "app/gui/pages/explore/shape_picture.hpp"
#include "app/gui/pages/explore/sweep_options.hpp"
#include "core/studies/assessment/assessment.hpp"

namespace warpscope::gui {

class Sidebar : public QFrame {
    Q_OBJECT
public:
    Sidebar();

    void show_selection(const Selection& selection);
    void show_unit(const Assessment& assessment);
    void show_run_state(Origin origin, bool can_run, bool running);
    [[nodiscard]] SweepOptions& sweep_options() const { return *sweep_options_; }
    [[nodiscard]] Scrubber& scrubber() const { return *scrubber_; }
    [[nodiscard]] QCheckBox& run_on_change() const { return *run_on_change_; }
    [[nodiscard]] Disclosure& options() const { return *options_; }

signals:
    void picked(warpscope::gui::Facet facet, const std::string& key);
    void basis_picked(warpscope::UnitBasis basis);
    void counting_picked(bool fma_counts_two);
    void run_or_stop_clicked();
    void picture_clicked();
    void format_clicked();

private:
    std::map<Facet, Picker*> pickers_;
    QLabel* type_label_;
    QPushButton* format_;
    ShapePicture* picture_;
    QPushButton* run_;
    Disclosure* options_;
    QCheckBox* run_on_change_;
    Scrubber* scrubber_;
    SweepOptions* sweep_options_;
    Picker* basis_;
    Picker* counting_;
};

}  // namespace warpscope::gui
