#include "app/gui/shell/header.hpp"

#include <QHBoxLayout>
#include <QShortcut>

#include "app/gui/style/artwork.hpp"
#include "app/gui/style/theme.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/views/basics.hpp"

namespace warpscope::gui {

Header::Header(QComboBox* device, QTabBar* tabs, QLineEdit* find, QMenuBar* menus)
    : device_(device),
      tabs_(tabs),
      find_(find),
      menus_(menus),
      brand_(make_label("brand", "WarpScope")),
      long_placeholder_(find->placeholderText()) {
    setObjectName("header");
    auto* mark = new QLabel;
    QPixmap picture = logo(qRound(24 * devicePixelRatioF()));
    picture.setDevicePixelRatio(devicePixelRatioF());
    mark->setPixmap(picture);
    brand_->setContentsMargins(0, 0, 8, 0);
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    find->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    find->setMinimumWidth(60);
    device->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const QKeySequence keys = QKeySequence::mnemonic(Text::tr("&Device"));
    device->setToolTip(
        Text::tr("The GPU that every page shows (%1)").arg(keys.toString(QKeySequence::NativeText)));
    connect(new QShortcut(keys, device), &QShortcut::activated, device,
            [device] { device->setFocus(Qt::ShortcutFocusReason); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gutter + 6, 0, gutter, 0);
    row->setSpacing(9);
    row->addWidget(mark);
    row->addWidget(brand_);
    row->addWidget(device, 2);
    row->addWidget(tabs, 0, Qt::AlignBottom);
    row->addStretch();
    row->addWidget(find, 1);
    row->addWidget(menus);
}

void Header::set_presenting(bool presenting) {
    presenting_ = presenting;
    find_->setVisible(!presenting);
    make_room_for_tabs();
}

/// The tabs move closer together, the name goes, the Find box shrinks, and then the tabs' text does.
void Header::make_room_for_tabs() {
    const Theme& theme = current_theme();
    constexpr int logo_and_gaps = 2 * gutter + 75;
    device_->setMinimumWidth(theme.px(110));
    device_->setMaximumWidth(theme.px(266));
    int narrow_width = logo_and_gaps + theme.px(170) + menus_->sizeHint().width() +
                       (presenting_ ? 0 : find_->minimumWidth());
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        narrow_width +=
            QFontMetrics(theme.font(14, QFont::Medium)).horizontalAdvance(tabs_->tabText(tab)) + theme.px(16);
    }
    if (const QString fit = width() < narrow_width     ? "tight"
                            : width() < theme.px(1400) ? "narrow"
                                                       : "wide";
        tabs_->property("fit") != fit) {
        tabs_->setProperty("fit", fit);
        // Makes the tab bar measure its tabs again.
        tabs_->setStyleSheet("QTabBar {}");
    }
    const int spare = width() - logo_and_gaps - device_->maximumWidth() - tabs_->sizeHint().width() -
                      menus_->sizeHint().width() - find_->maximumWidth();
    brand_->setVisible(!presenting_ && spare >= brand_->sizeHint().width());
    find_->setPlaceholderText(spare >= -theme.px(24) ? long_placeholder_ : Text::tr("Find"));
}

}  // namespace warpscope::gui
