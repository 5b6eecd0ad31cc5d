// Words the three checks that show a figure to be real.
#pragma once

#include <QString>

#include "app/gui/model/reading.hpp"
#include "app/gui/style/theme.hpp"

namespace warpscope::gui {

struct Proof {
    Tone tone = Tone::neutral;
    /// "Count"
    QString name;
    /// "passed"
    QString verdict;
    QString evidence;
};

/// Covers the count of instructions and the scaling of time with trips.
Proof count_proof(const Reading& reading);
Proof native_proof(const Reading& reading);
Proof output_proof(const Reading& reading);

struct Remark {
    Tone tone = Tone::neutral;
    QString text;
};
/// What a reader must know before using the figures: failed, invalid, stopped, above peak, emulated.
/// The text is empty where there is nothing to say.
Remark caveat(const Reading& reading);

}  // namespace warpscope::gui
