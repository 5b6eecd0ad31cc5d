// The controls of the Explore page. It shows state and reports choices; the page decides.
#pragma once

#include <map>

#include <QFrame>

#include "app/gui/explore/selection.hpp"
#include "app/gui/model/reading.hpp"

class QCheckBox;
class QLabel;
class QPushButton;

namespace warpscope::gui {

class Picker;
class ShapePicture;
class SweepOptions;
class Workspace;

class Sidebar : public QFrame {
    Q_OBJECT
public:
    explicit Sidebar(Workspace& workspace);

    void show_selection(const Selection& selection);
    void show_unit(const Reading& reading);
    void show_run_state(Origin origin, bool can_run, bool running);
    [[nodiscard]] SweepOptions& sweep_options() const { return *sweep_options_; }
    [[nodiscard]] QCheckBox& run_on_change() const { return *run_on_change_; }

signals:
    void picked(warpscope::gui::Facet facet, const std::string& key);
    void basis_picked(warpscope::RateBasis basis);
    void counting_picked(bool fma_counts_two);
    void run_or_stop_clicked();

private:
    std::map<Facet, Picker*> pickers_;
    ShapePicture* picture_;
    QPushButton* run_;
    QCheckBox* run_on_change_;
    SweepOptions* sweep_options_;
    Picker* basis_;
    Picker* counting_;
};

}  // namespace warpscope::gui
