#include "app/gui/widgets/picker.hpp"

#include <QAbstractItemView>
#include <QFileInfo>
#include <QKeyEvent>
#include <QStandardItemModel>
#include <QStyleOptionComboBox>
#include <QStylePainter>
#include <QStyledItemDelegate>

#include "app/gui/model/workspace.hpp"
#include "app/gui/text/names.hpp"
#include "app/gui/text/text.hpp"
#include "app/gui/widgets/basics.hpp"

namespace warpscope::gui {
namespace {

class EntryDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override {
        const int text = QFontMetrics(theme().font(13)).horizontalAdvance(index.data().toString());
        const int hint =
            QFontMetrics(theme().font(12)).horizontalAdvance(index.data(Picker::hint_role).toString());
        return {text + hint + theme().px(44), theme().px(27)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& look = theme();
        const QString text = index.data().toString();
        const QRect box = option.rect.adjusted(8, 0, -8, 0);
        if (!index.data(Qt::UserRole).isValid()) {
            draw_line(*painter, box, text, look.font(11, QFont::Bold), look.accent);
            return;
        }
        const bool enabled = index.flags().testFlag(Qt::ItemIsEnabled);
        if (enabled && option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver)) {
            painter->fillRect(option.rect, look.tint(look.accent));
        }
        draw_line(*painter, box, text, look.font(13), enabled ? look.text : look.disabled);
        draw_line(*painter, box.adjusted(painter->fontMetrics().horizontalAdvance(text) + 16, 0, 0, 0),
                  index.data(Picker::hint_role).toString(), look.font(12), look.muted, Qt::AlignRight);
    }
};

QString device_key(DeviceId id) {
    return QString::number(static_cast<int>(id));
}

std::vector<PickerEntry> device_entries(const Workspace& workspace) {
    std::vector<PickerEntry> live;
    std::vector<PickerEntry> recorded;
    std::vector<PickerEntry> theory;
    for (const Device& device : workspace.devices()) {
        const QString key = device_key(device.id);
        const QString name = device_name(device.info());
        const QString architecture = architecture_text(device.info().cc);
        if (device.origin() == Origin::live) {
            live.push_back({key, dotted({QString::number(live.size()), name, qt(device.backend->route())}),
                            architecture, true, Text::tr("Live")});
        } else if (device.origin() == Origin::recorded) {
            const QString from =
                device.path.isEmpty() ? Text::tr("bundled") : QFileInfo(device.path).fileName();
            recorded.push_back({key, Text::tr("%1 (recorded)").arg(name), dotted({from, architecture}), true,
                                Text::tr("Recordings")});
        } else {
            theory.push_back(
                {key, Text::tr("%1 (theory)").arg(name), architecture, true, Text::tr("Theory only")});
        }
    }
    live.insert(live.end(), recorded.begin(), recorded.end());
    live.insert(live.end(), theory.rbegin(), theory.rend());
    return live;
}

}  // namespace

Picker::Picker(const char* name, const QString& accessible_name) {
    setObjectName(name);
    setAccessibleName(accessible_name);
    setProperty("role", "picker");
    setItemDelegate(new EntryDelegate(this));
    setMaxVisibleItems(18);
    view()->setVerticalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    setFocusPolicy(Qt::StrongFocus);
    connect(this, &QComboBox::activated, this, [this] { emit picked(key()); });
}

void Picker::show_entries(const std::vector<PickerEntry>& entries, const QString& current) {
    if (entries != entries_) {
        entries_ = entries;
        clear();
        auto* items = qobject_cast<QStandardItemModel*>(model());
        QString group;
        for (const PickerEntry& entry : entries) {
            if (std::exchange(group, entry.group) != entry.group) {
                auto* heading = new QStandardItem(group);
                heading->setFlags(Qt::NoItemFlags);
                items->appendRow(heading);
            }
            auto* item = new QStandardItem(entry.text);
            item->setData(entry.key, Qt::UserRole);
            item->setData(entry.hint, hint_role);
            item->setAccessibleDescription(entry.hint);
            item->setEnabled(entry.enabled);
            items->appendRow(item);
        }
    }
    show_key(current);
}

void Picker::showPopup() {
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + theme().px(20), theme().px(680)));
    QComboBox::showPopup();
}

void Picker::keyPressEvent(QKeyEvent* event) {
    // A presenter's clicker sends these, and must not change the GPU.
    if (event->key() == Qt::Key_PageUp || event->key() == Qt::Key_PageDown) {
        return event->ignore();
    }
    QComboBox::keyPressEvent(event);
}

void Picker::paintEvent(QPaintEvent* /*event*/) {
    const Theme& look = theme();
    QStylePainter painter(this);
    QStyleOptionComboBox option;
    initStyleOption(&option);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    draw_line(painter, rect().adjusted(look.px(11), 0, -look.px(26), 0),
              currentIndex() < 0 ? placeholderText() : currentText(), font(),
              isEnabled() ? look.text : look.disabled);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() - look.px(16), height() / 2.0);
    painter.scale(look.scale, look.scale);
    painter.setPen(
        QPen(isEnabled() ? look.muted : look.border, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-4, -2}, {0, 2}, {4, -2}}));
}

Picker* make_device_picker(const char* name, Workspace& workspace) {
    auto* picker = new Picker(name, Text::tr("Device"));
    const auto refresh = [picker, &workspace] {
        picker->show_entries(device_entries(workspace), device_key(workspace.current().id));
    };
    refresh();
    QObject::connect(&workspace, &Workspace::devices_changed, picker, refresh);
    QObject::connect(&workspace, &Workspace::current_changed, picker, refresh);
    QObject::connect(picker, &Picker::picked, &workspace, [&workspace](const QString& key) {
        workspace.set_current(static_cast<DeviceId>(key.toInt()));
    });
    return picker;
}

}  // namespace warpscope::gui
