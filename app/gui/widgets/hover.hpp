// Sizes the label that describes what is under the pointer.
#pragma once

#include <QLabel>

#include "app/gui/style/theme.hpp"

namespace warpscope::gui {

/// As wide as its longest line, unless that is a sentence, which wraps.
inline void fit_hover(QLabel& label) {
    label.ensurePolished();
    label.setWordWrap(false);
    const int width = std::min(label.sizeHint().width(), theme().px(320));
    label.setWordWrap(true);
    label.resize(width, label.heightForWidth(width));
}

}  // namespace warpscope::gui
