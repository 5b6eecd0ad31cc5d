// The fragment map with its pickers, and whether its layout has been proved on hardware.
#pragma once

#include <map>

#include "app/gui/explore/selection.hpp"
#include "app/gui/widgets/page.hpp"

namespace warpscope::gui {

class Banner;
class FragmentCanvas;
class Picker;
class Workspace;
struct CardNote;

class FragmentView : public Page {
public:
    explicit FragmentView(Workspace& workspace);

    /// Does nothing for a scalar probe.
    void show_probe(const Probe& probe);
    [[nodiscard]] std::optional<Card> card() const override;

private:
    void show_selection();
    [[nodiscard]] CardNote standing() const;

    Workspace* workspace_;
    Selection selection_;
    std::map<Facet, Picker*> pickers_;
    Picker* product_;
    FragmentCanvas* canvas_;
    Banner* standing_;
};

/// The picture alone, as the canvas has it now.
Card fragment_card(const FragmentCanvas& canvas);

}  // namespace warpscope::gui
