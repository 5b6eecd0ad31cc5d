// The fragment map with its pickers, and whether its layout has been checked on hardware.
#pragma once

#include "app/gui/model/selection.hpp"
#include "app/gui/pages/learn/fragment_canvas.hpp"
#include "app/gui/pages/page.hpp"
#include "app/gui/views/basics.hpp"
#include "app/gui/views/picker.hpp"

namespace warpscope::gui {

class FragmentView : public Page {
public:
    explicit FragmentView(Workspace& workspace);

    /// Does nothing for a scalar probe.
    void show_probe(const Probe& probe);
    [[nodiscard]] std::optional<Card> card() const override;

private:
    void show_selection();
    [[nodiscard]] Remark verification() const;

    Workspace* workspace_;
    Selection selection_;
    std::map<Facet, Picker*> pickers_;
    Picker* product_;
    FragmentCanvas* canvas_;
    Banner* verification_;
};

/// The picture alone, as the canvas has it now.
Card fragment_card(const FragmentCanvas& canvas);

}  // namespace warpscope::gui
