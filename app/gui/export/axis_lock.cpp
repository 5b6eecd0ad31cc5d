#include "app/gui/export/axis_lock.hpp"

namespace warpscope::gui {

std::optional<AxisRange> parse_axis_range(const QString& text, const QLocale& locale) {
    constexpr double largest = 1e12;
    constexpr double narrowest = 1e-3;
    if (text.trimmed().isEmpty()) {
        return std::nullopt;
    }
    bool has_low = false;
    bool has_high = false;
    const AxisRange range{locale.toDouble(text.section(':', 0, 0), &has_low),
                          locale.toDouble(text.section(':', 1), &has_high)};
    if (has_low && has_high && range.low >= 0 && range.high <= largest &&
        range.high - range.low >= narrowest) {
        return range;
    }
    throw Error(Message::tr("An axis cannot be \"%1\": give LOW:HIGH, rising from 0 or more, such as 0:4096")
                    .with(text.toStdString()));
}

QString axis_range_text(const std::optional<AxisRange>& range, QLocale locale) {
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    constexpr int digits = 13;
    return range ? locale.toString(range->low, 'g', digits) + ':' + locale.toString(range->high, 'g', digits)
                 : QString();
}

}  // namespace warpscope::gui
